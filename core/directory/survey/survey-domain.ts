import type { LabelSummary } from '../../protocol/label.ts';
import { domainOf, isWithin, pathOf, siteOf } from '../../sites/site.ts';
import type { Claim, CandidateFacts } from '../claims/claim.ts';
import { identityOf, hasArea } from '../../identity/identity.ts';
import type { Layout } from './layout.ts';
import { keyOfName } from '../../identity/likeness.ts';
import { distinct, groupBy, present } from '../../lists.ts';
import { entrancesTo, labelFor, candidateFactsOf } from './candidate-facts.ts';
import { houseNames, housePhones, isChain, signedByPublisher, type Speaker } from './publisher-marks.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';
import { readSingleSite, type SingleSite } from './single-site.ts';
import { splitIntoSites, type Redirect } from './site-split.ts';

export interface DomainPages {
  pages: PageSummary[];
  /** Those that end in this domain. */
  redirects: Redirect[];
  labels: LabelSummary[];
}

const MOST_TARGETS = 12;
const CROWD = 5;

/** Works out which sites a domain holds, and makes one claim for each that is about a single business. */
export function surveyDomain({ pages, redirects, labels }: DomainPages): { layout: Layout; claims: Claim[] } {
  const domain = domainOf(pages[0]?.url ?? '');
  const sites = splitIntoSites(pages, redirects);
  const singles = present(
    sites.map((site) => {
      const isLabelled = labels.some(
        ({ url, className, scope }) =>
          className === 'official' && (scope === 'site' || site.home !== null) && pathOf(url) === site.site,
      );
      return readSingleSite(site, isLabelled);
    }),
  );
  const housed = new Set(singles.flatMap((single) => single.pages));
  const loose = pages.filter((page) => !housed.has(page) && !page.gone);
  const speakerOf = new Map(singles.map((single) => [single, { name: single.name, pages: single.pages }]));
  const looseSpeakers = speakersAmong(loose);
  const speakers = [...speakerOf.values(), ...looseSpeakers];
  const signed = signedByPublisher(speakers, domain);
  const isOneBusiness = singles.some(({ site, trade }) => site === domain && trade > 0);
  const layout: Layout = {
    sites: singles.map(({ site }) => site).sort(),
    apart: singles.flatMap(({ apart }) => apart.map(({ url }) => url)).sort(),
    housePhones: isOneBusiness ? [] : housePhones(speakers),
    houseNames: houseNames(looseSpeakers),
    chain: !isOneBusiness && isChain(singles.length === 1 ? looseSpeakers : speakers, domain),
    market: loose.some((page) => page.kind === 'list' || page.market),
    crowded: speakers.length >= CROWD,
    coversOthers: unlinkedMentions(loose) >= 2,
    targets: targetsOf(pages, domain),
    entrances: redirects.filter(({ from }) => domainOf(from) !== domain),
    labels,
  };
  const claims = singles.map((single) => {
    const speaker = speakerOf.get(single);
    const house = single.phones.filter((phone) => layout.housePhones.includes(phone));
    const answersForIt = house.length > 0 && (house.length === single.phones.length || !house.every(hasArea));
    const isShared = answersForIt || (speaker !== undefined && signed.has(speaker));
    const form = single.site === domain ? 'whole' : isShared ? 'branch' : 'tenant';
    return siteClaim(single, form, layout, redirects);
  });
  return {
    layout,
    claims: claims.filter(isWorthKeeping),
  };
}

/** Another trade's site matters only by its phone, which keeps it out of mixed lists. */
const isWorthKeeping = ({ name, phones, trade }: Claim): boolean =>
  phones.length > 0 || (name !== null && trade > -0.5);

function speakersAmong(pages: PageSummary[]): Speaker[] {
  const byName = groupBy(pages, ({ name }) => [name ? keyOfName(name) : null]);
  return [...byName.values()].map((group) => ({ name: group[0]?.name ?? null, pages: group }));
}

/** How many establishments the pages describe without sending the reader anywhere. */
function unlinkedMentions(pages: PageSummary[]): number {
  const subjects = pages.filter((page) => page.links.every(({ role }) => role === 'margin'));
  const rows = pages.flatMap((page) => page.rows).filter((row) => row.links.length === 0);
  return distinct(
    [...subjects, ...rows].flatMap(({ name, phones, address }) =>
      name && (phones.length > 0 || address) ? [keyOfName(name)] : [],
    ),
  ).length;
}

function targetsOf(pages: PageSummary[], domain: string): string[] {
  const urls = pages.flatMap((page) => [
    ...page.links.map(({ url }) => url),
    ...page.rows.flatMap((row) => row.links),
  ]);
  const domains = distinct(urls.map(domainOf)).filter((target) => target !== domain);
  return domains.length > 2 * MOST_TARGETS ? [] : domains.sort();
}

function siteClaim(
  single: SingleSite,
  form: CandidateFacts['form'],
  layout: Layout,
  redirects: Redirect[],
): Claim {
  const { site, home, pages } = single;
  const isHere = (url: string): boolean =>
    isWithin(pathOf(url), site) && (form !== 'whole' || siteOf(url) === site);
  const inner = layout.sites.filter((other) => other !== site && isWithin(other, site));
  const labels = layout.labels.filter(
    ({ url }) =>
      isHere(url) && !layout.apart.includes(url) && !inner.some((other) => isWithin(pathOf(url), other)),
  );
  const label = labelFor(labels, home.url);
  return {
    id: `${home.profile} site ${site}`,
    kind: 'site',
    profile: home.profile,
    source: 'web',
    domain: domainOf(home.url),
    url: home.url,
    ...identityOf(single),
    phones: single.phones.filter((phone) => !layout.housePhones.includes(phone)),
    trade: label === 'official' ? 1 : single.trade,
    links: [],
    facts: {
      ...candidateFactsOf(pages, layout),
      site,
      form,
      ownness: single.ownness,
      entrances: entrancesTo(site, redirects),
      gone: home.gone,
      label,
    },
  };
}
