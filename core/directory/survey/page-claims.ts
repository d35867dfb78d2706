import { urlKey } from '../../page/url.ts';
import { domainOf, isWithin, pathOf, siteOf } from '../../sites/site.ts';
import type { Claim } from '../claims/claim.ts';
import { identityOf, NO_IDENTITY } from '../../identity/identity.ts';
import type { Layout } from './layout.ts';
import { areAlike, namesOf } from '../../identity/likeness.ts';
import { distinct } from '../../lists.ts';
import { entrancesTo, labelFor, candidateFactsOf } from './candidate-facts.ts';
import type { SummarisedLink } from '../summarise/links.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { tradeOfSubject } from '../../verdict/analysis/trade.ts';

/** Among more than this, the words near a link that names no one say little about it. */
const MOST_PLAIN_LINKS = 8;

/** Two such pages do not list an establishment, and three do. */
const FAINT_TRADE = 0.2;

/** What a page says of establishments other than the one whose site it is on. */
export function claimsOfPage(page: PageSummary, layout: Layout): Claim[] {
  if (page.gone) return [];
  const path = pathOf(page.url);
  const isHoused = layout.sites.some((site) => isWithin(path, site)) && !layout.apart.includes(page.url);
  const base = {
    ...NO_IDENTITY,
    profile: page.profile,
    source: 'web',
    domain: domainOf(page.url),
    url: page.url,
    country: page.country,
  } as const;
  const id = (part: string): string => `${page.profile} ${part} ${urlKey(page.url)}`;
  const ownPhones = (phones: string[]): string[] =>
    phones.filter((phone) => !layout.housePhones.includes(phone));

  const subject = isHoused ? null : subjectOf(page, layout);
  const rows = page.rows.map(({ phones, ...row }, at): Claim => {
    const hasContact = ownPhones(phones).length > 0 || row.address !== null;
    return {
      ...base,
      ...row,
      id: id(`row ${at}`),
      kind: hasContact ? 'row' : 'link',
      phones: ownPhones(phones),
    };
  });
  // On a page with few links, its title and phone tell whom a bare "website" link is for.
  const isFocused = !isHoused && page.links.filter(({ role }) => role !== 'margin').length <= 3;
  const context = isFocused && {
    aliases: page.titles.slice(0, 1).map(([title]) => title),
    phones: ownPhones(page.phones).slice(0, 2),
  };
  const hasFewPlainLinks = page.links.filter(({ role }) => role === 'plain').length <= MOST_PLAIN_LINKS;
  const links = page.links
    .filter(({ role }) => role !== 'plain' || hasFewPlainLinks)
    .filter(
      ({ url, role, text }) =>
        role !== 'booking' && text !== '' && !subject?.links.includes(url) && pathOf(url) !== base.domain,
    )
    .map(({ url, text, role }, at): Claim => ({
      ...base,
      id: id(`link ${at}`),
      kind: 'link',
      name: text,
      ...(role !== 'named' && context),
      links: [url],
      trade: role === 'named' ? 0.3 : 0,
    }));
  return [
    ...(subject ? [{ ...base, ...subject, id: id('page'), kind: 'page' } as const] : []),
    ...[...rows, ...links].filter((claim) => claim.kind === 'row' || claim.links.length > 0),
  ];
}

function subjectOf(
  page: PageSummary,
  layout: Layout,
): Omit<Claim, 'id' | 'kind' | 'profile' | 'source' | 'domain' | 'url'> | null {
  const site = pathOf(page.url);
  const label = labelFor(
    layout.labels.filter(
      ({ url, scope }) => (scope === 'site' && !layout.sites.length) || pathOf(url) === site,
    ),
    page.url,
  );
  const name = page.name ?? (label === 'official' ? (page.titles[0]?.[0] ?? null) : null);
  if (!name) return null;
  const isOwnVoice = label === 'official' || page.ownership >= 0.7;
  const phones = page.phones.filter(
    (phone) => !layout.housePhones.includes(phone) && (isOwnVoice || !page.footerPhones.includes(phone)),
  );
  const subject = {
    ...identityOf(page),
    name: layout.houseNames.includes(name) ? null : name,
    aliases: page.aliases.filter((alias) => !layout.houseNames.includes(alias)),
    phones: phones.slice(0, 3),
    trade:
      label === 'official'
        ? 1
        : Math.min(tradeOfSubject(page.nameTrade, page.relevance), page.faint ? FAINT_TRADE : 1),
    links: subjectLinks(page),
  };
  // A front page that covers many would otherwise take every link into its site.
  if (site === siteOf(page.url) && site === domainOf(page.url)) return subject;
  const ownness = page.disowns && !isOwnVoice ? 0 : Math.round(page.ownership * 20) / 20;
  const entrances = entrancesTo(site, layout.entrances);
  return {
    ...subject,
    facts: {
      ...candidateFactsOf([page], layout),
      site,
      form: 'branch',
      ownness,
      entrances,
      gone: null,
      label,
    },
  };
}

/** The links that a page offers for its subject. Among few, any may be the one: "here", a banner, an address. */
function subjectLinks(page: PageSummary): string[] {
  const isFor = ({ role, text }: SummarisedLink): boolean =>
    role === 'website' || areAlike([text], namesOf(page));
  const plain = page.links.filter(({ role }) => role === 'plain' || role === 'booking');
  const chosen = page.links.filter(isFor);
  return distinct((chosen.length > 0 || plain.length > 3 ? chosen : plain).map(({ url }) => url)).slice(0, 4);
}
