import type { FoundPhone } from '../../page/phones.ts';
import { urlKey } from '../../page/url.ts';
import type { Page, PageLink } from '../../protocol/page.ts';
import type { VerdictKind } from '../../protocol/verdict.ts';
import { findAddresses } from '../page/addresses.ts';
import { isPublisherName } from '../page/name-score.ts';
import { isCommonplace } from '../page/named-businesses.ts';
import type { Judgement } from '../page/judge.ts';
import { copyrightHolder, titleParts } from '../page/name-cleaning.ts';
import { phraseReader, type Phrase } from '../page/vocabulary.ts';
import type { Profile } from '../profiles/profiles.ts';
import { pathsOf, siteOf } from '../site.ts';
import type { GoneCause, Identity } from './claim.ts';
import { textFingerprint } from './fingerprint.ts';
import { distinct } from './lists.ts';
import { closedFolders, isAffiliate, mayBeOwn, outLinksOf, ownDomainsOf } from './out-links.ts';
import { asName, isDescription } from './row-names.ts';
import { readsAsMarket } from './market.ts';
import { rowsOf, type Row } from './rows.ts';
import { tradeOfName } from './trade.ts';
import { hasWord } from './words.ts';

/** All that the directory keeps of one page. Its identity is that of the page's subject, if it has one. */
export interface Sighting extends Identity {
  url: string;
  profile: string;
  /** 0: about the profile's business; 1: a front page, or one with a phone; 2: neither. */
  tier: 0 | 1 | 2;
  gone: GoneCause | null;
  movedTo: string | null;
  kind: VerdictKind;
  relevance: number;
  ownership: number;
  /** The names in the title, then the copyright holder's, each with the trade that it suggests. */
  titles: [name: string, trade: number][];
  holder: string | null;
  nameTrade: number;
  /** Those of `phones` that only the footer shows. */
  footerPhones: string[];
  rows: Row[];
  links: SightedLink[];
  affiliate: boolean;
  /** It says that it is not the official site. */
  disowns: boolean;
  /** It has the reviews or the other furniture of a portal. */
  market: boolean;
  frameset: boolean;
  ownDomains: string[];
  closedFolders: string[];
  fingerprint: number[];
}

/** A link to another site, outside any row. */
export interface SightedLink {
  url: string;
  /** The name on it, or else the words around it. */
  text: string;
  role: 'website' | 'booking' | 'named' | 'plain' | 'margin';
}

const RELEVANT_FROM = 0.25;
const MOST_LINKS = 100;
const MOST_PHONES = 5;

export function sightingOf(page: Page, judgement: Judgement, profile: Profile): Sighting {
  const read = phraseReader(profile, judgement.language === 'ja' || judgement.country === 'JP');
  const { kind, relevance, ownership, country, gone } = judgement;
  const titled = judgement.name ?? overlookedName(page, judgement, read);
  const outLinks = gone ? [] : outLinksOf(page);
  const ownLinks = outLinks.filter(mayBeOwn);
  const phones = gone ? [] : judgement.phones.filter((phone) => !phone.fax && !isSwitchboard(phone, page));
  const mentionsOne =
    relevance < RELEVANT_FROM && ownLinks.slice(0, MOST_LINKS).some(({ text }) => read(text).namesBusiness);
  const isFront = pathsOf(page.url).length <= 2;
  const isWorthReading = !gone && (relevance >= RELEVANT_FROM || mentionsOne || phones.length >= 3);
  const { rows, lines } = isWorthReading
    ? rowsOf({
        page,
        read,
        phones,
        outLinks: ownLinks,
        country,
        subject: titled,
        schemaTypes: profile.schemaTypes,
      })
    : { rows: [], lines: new Set<number>() };
  // A guide or a venue that lists places to stay is not one itself.
  const isListing = rows.filter((row) => row.trade > 0 && row.phones.length > 0).length >= 3;
  const name = titled && isListing && tradeOfName(read(titled)) < 0.5 ? null : titled;
  const isRelevant =
    !gone && (relevance >= RELEVANT_FROM || mentionsOne || rows.some((row) => row.trade > 0));
  const tier = isRelevant ? 0 : isFront || phones.length > 0 ? 1 : 2;
  const tail = page.lines.slice(-25);
  const holder = gone ? null : (tail.flatMap((line) => copyrightHolder(line) ?? []).at(-1) ?? null);
  const titles = gone ? [] : distinct([...titleParts(page.title).slice(0, 4), ...(holder ? [holder] : [])]);
  return {
    url: page.url,
    profile: profile.name,
    tier,
    gone,
    movedTo:
      page.links.find((link) => link.kind === 'refresh' && urlKey(link.url) !== urlKey(page.url))?.url ??
      null,
    kind: titled && !name ? 'list' : kind,
    relevance,
    ownership,
    name,
    aliases: judgement.aliases.slice(0, 3),
    nameTrade: name ? tradeOfName(read(name)) : 0,
    titles: titles
      .map(read)
      .flatMap((title) => (isCommonplace(title) ? [] : [[title.text, tradeOfName(title)]])),
    holder,
    ...contactOf(page, judgement, phones, lines, tier),
    country,
    position: judgement.position,
    rows,
    links:
      tier === 2
        ? []
        : sightLinks(
            ownLinks.filter(({ line }) => !lines.has(line)),
            page,
            judgement,
            read,
          ),
    affiliate: outLinks.some(isAffiliate),
    disowns: tier === 0 && read(tail.join('\n').slice(-1500)).has('disclaimer'),
    market:
      readsAsMarket(judgement.reasons) ||
      (kind === 'third-party' &&
        page.links.slice(0, 30).some(({ text }) => read(text).has('market', 'plural'))),
    frameset: page.links.some((link) => link.kind === 'frame'),
    ownDomains: tier === 2 ? [] : ownDomainsOf(page),
    closedFolders: closedFolders(page),
    fingerprint: tier === 2 ? [] : textFingerprint(page.lines),
  };
}

/** A page that reads as a list or as nothing, yet is titled with one name and has one number, is about that one. */
function overlookedName(page: Page, judgement: Judgement, read: (text: string) => Phrase): string | null {
  const voice = judgement.phones.filter(({ fax, line }) => !fax && line >= 0);
  if (judgement.gone || judgement.relevance < RELEVANT_FROM || voice.length !== 1) return null;
  const title = asName(titleParts(page.title)[0] ?? '', read);
  return title && tradeOfName(title) > 0.5 && !isDescription(title) && !isPublisherName(title)
    ? title.text
    : null;
}

function isSwitchboard({ label, line, lines }: FoundPhone, page: Page): boolean {
  const text = page.lines[line] ?? '';
  return lines.length <= 1 && !text.includes('\t') && hasWord(label, 'switchboard');
}

function contactOf(
  page: Page,
  judgement: Judgement,
  phones: FoundPhone[],
  rowLines: Set<number>,
  tier: number,
): Pick<Sighting, 'phones' | 'footerPhones' | 'address'> {
  const free = phones.filter(({ lines }) => lines.length === 0 || lines.some((line) => !rowLines.has(line)));
  const isInFooter = ({ lines }: FoundPhone): boolean =>
    lines.length > 0 && lines.every((line) => page.footerLines.includes(line));
  const numbers = (found: FoundPhone[]): string[] => found.slice(0, MOST_PHONES).map(({ number }) => number);
  const needsAddress = judgement.name === null && tier < 2 && rowLines.size === 0;
  const addresses = needsAddress ? findAddresses(page.lines.slice(0, 300), judgement.country) : [];
  return {
    phones:
      free.length > 2 * MOST_PHONES
        ? numbers(free.filter(({ number }) => number === judgement.ownPhones[0]))
        : numbers(free),
    footerPhones: numbers(free.filter(isInFooter)),
    address: judgement.address ?? (addresses.length === 1 ? (addresses[0]?.text ?? null) : null),
  };
}

/** The part of the line near a link, with the line before when the link stands alone. */
function wordsAround({ lines }: Page, line: number, text: string): string {
  const own = lines[line] ?? '';
  const joined = own.length <= text.length + 12 ? `${lines[line - 1] ?? ''} ${own}` : own;
  const end = Math.max(0, joined.lastIndexOf(text)) + text.length;
  return joined.slice(Math.max(0, end - 110), end + 20);
}

function sightLinks(
  links: PageLink[],
  page: Page,
  judgement: Judgement,
  read: (text: string) => Phrase,
): SightedLink[] {
  const sighted = links.slice(0, MOST_LINKS).map(({ url, text, line, region, kind }): SightedLink => {
    const name = read(text).namesBusiness ? asName(text, read) : null;

    if (name?.namesBusiness) return { url, text: name.text, role: 'named' };
    if (hasWord(text, 'booking') || (kind === 'iframe' && hasWord(url, 'booking')))
      return { url, text, role: 'booking' };
    if (region !== 'main') return { url, text: '', role: 'margin' };
    const isWebsite =
      url === judgement.websiteLink ||
      read(`${text} ${(page.lines[line] ?? '').length < 80 ? page.lines[line] : ''}`).has(
        'website',
        'official',
      );
    return { url, text: wordsAround(page, line, text), role: isWebsite ? 'website' : 'plain' };
  });
  const forms = page.forms.filter(
    ({ action }) => action && siteOf(action) !== siteOf(page.url) && hasWord(action, 'booking'),
  );
  return [
    ...sighted,
    ...forms.map(({ action }): SightedLink => ({ url: action, text: '', role: 'booking' })),
  ];
}
