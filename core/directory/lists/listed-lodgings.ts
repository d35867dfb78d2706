import { NO_IDENTITY, type Identity } from '../../identity/identity.ts';
import { keyOfName, plainName } from '../../identity/likeness.ts';
import { cleanName } from '../../identity/name-cleaning.ts';
import { distinct, groupBy, overlaps, present } from '../../lists.ts';
import { parsePhones } from '../../page/phones/phones.ts';
import { toPosition } from '../../page/positions.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import type { PageAnalysis } from '../../verdict/analysis/analyse-page.ts';
import { tradeOfName } from '../../verdict/analysis/trade.ts';
import { isDescription } from '../../verdict/analysis/written-names.ts';
import { mayBeOwn, outLinksOf } from '../summarise/out-links.ts';
import { summarisePage } from '../summarise/summarise-page.ts';
import {
  boxedCards,
  headedCards,
  mayNameLodging,
  namesLodgings,
  resultCards,
  shownName,
  type Card,
} from './series.ts';

/** What a list says of one lodging. A portal's results often give no more than a name. */
export interface ListedLodging extends Identity {
  name: string;
  /** Its links that could lead to its own site. */
  links: string[];
  /** The text around its name, which may say where it is. */
  text: string;
}

export const MOST_LISTED = 300;
const PAGE_OF_RESULTS = 8;

const BARE = { ...NO_IDENTITY, links: [], text: '' };

/** The lodgings on a list or a portal's results, each once, in the page's order. */
export function listedLodgings(seen: PageAnalysis): ListedLodging[] {
  const declared = declaredLodgings(seen);
  // The plainer ways of marking a list up also fit a portal's filters and banners.
  const cards = resultCards(seen);
  const start = cards[0]?.from ?? 0;
  if (cards.length + declared.length < PAGE_OF_RESULTS)
    cards.push(...headedCards(seen).filter(({ from }) => from >= start));
  const isMarkedUp = cards.length + declared.length >= 3;
  if (!isMarkedUp) cards.push(...boxedCards(seen));
  const carded = lodgingsOfCards(
    cards.toSorted((a, b) => a.from - b.from),
    seen,
  );
  const mentions = [...declared, ...carded];
  if (!isMarkedUp) mentions.push(...rowLodgings(seen, carded));
  const byName = groupBy(mentions, ({ name }) => [plainName(name)]);
  return [...byName.values()].slice(0, MOST_LISTED).map((each) => merged(each, seen.page.title));
}

/** Portals add a quarter, a group or the town to a name: "Hotel Yuki Kyoto - Gion", "Yuki Inn by Pine". */
function shorterNames(name: string, title: string): string[] {
  const head = cleanName(name.split(/ [-–|] |, | by /i)[0] ?? '');
  const words = head.split(' ');
  const bare = title.split(/[^\p{L}]+/u).includes(words.at(-1) ?? '') ? words.slice(0, -1).join(' ') : head;
  return distinct([cleanName(name), head, bare]).filter((alias) => alias !== name && keyOfName(alias));
}

function merged(mentions: ListedLodging[], title: string): ListedLodging {
  const [first] = mentions as [ListedLodging];
  return {
    ...first,
    aliases: shorterNames(first.name, title),
    phones: distinct(mentions.flatMap(({ phones }) => phones)),
    address: present(mentions.map(({ address }) => address))[0] ?? null,
    position: present(mentions.map(({ position }) => position))[0] ?? null,
    links: distinct(mentions.flatMap(({ links }) => links)),
    text: mentions.map(({ text }) => text).join('\n'),
  };
}

function lodgingsOfCards(cards: Card[], { page, phones, addresses }: PageAnalysis): ListedLodging[] {
  const links = outLinksOf(page).filter(mayBeOwn);
  const footer = new Set(page.footerLines);
  return cards.slice(0, 2 * MOST_LISTED).map(({ name, from, to }) => {
    const isInside = ({ line }: { line: number }): boolean => line >= from && line < to && !footer.has(line);
    const mark = page.positions?.find((each) => isInside(each) && each.line <= from + 1);
    return {
      ...BARE,
      name,
      phones: phones.filter((phone) => !phone.fax && isInside(phone)).map(({ number }) => number),
      address: addresses.find(isInside)?.text ?? null,
      position: mark ? { lat: mark.lat, lon: mark.lon } : null,
      links: links.filter(isInside).map(({ url }) => url),
      text: page.lines.slice(from + 1, to).join('\n'),
    };
  });
}

/** In schema.org's words: lodgings, or the bare items of a list. */
function declaredLodgings(seen: PageAnalysis): ListedLodging[] {
  const { page, profile, country } = seen;
  const named = page.structured.filter(({ values }) => values.name);
  const typed = named.filter(({ types }) => overlaps(types, profile.schemaTypes));
  const hasCrumbs = page.structured.some(({ types }) => types.includes('BreadcrumbList'));
  const items = named.filter(({ types }) => !hasCrumbs && types.includes('ListItem'));
  const areLodgings =
    knownHostKind(page.url) === 'portal' ||
    namesLodgings(
      items.map(({ values }) => values.name ?? ''),
      seen,
    );
  const found = typed.length >= 2 ? typed : areLodgings && items.length >= 3 ? items : [];
  return found.map(({ values }) => ({
    ...BARE,
    name: shownName(values.name ?? ''),
    phones: parsePhones(values.telephone ?? '', country),
    address: values['address.streetAddress'] ?? values.address ?? null,
    position: toPosition(values['geo.latitude'], values['geo.longitude']),
    text: values['address.addressLocality'] ?? '',
  }));
}

/** Rows with phones and addresses, as the directory reads them, and links in running text. */
function rowLodgings(seen: PageAnalysis, known: ListedLodging[]): ListedLodging[] {
  const { page, read } = seen;
  const isNamed = (name: string): boolean => tradeOfName(read(name)) === 1 && mayNameLodging(name, read);
  const rows = summarisePage(seen)
    .rows.filter(
      ({ name, trade, phones }) =>
        isNamed(name) || (trade >= 0.5 && phones.length > 0 && !isDescription(read(name))),
    )
    .map(({ name, phones, address, links }) => ({ ...BARE, name: shownName(name), phones, address, links }));
  const linked = outLinksOf(page)
    .filter((link) => link.region === 'main' && mayBeOwn(link))
    .flatMap(({ url, text, line }) => {
      // A link may hold a whole card, of which one line is the name.
      const lines = page.lines.slice(line, line + 3).filter((each) => text.includes(each));
      const name = (lines.length > 1 ? lines : [text]).find(isNamed);
      return name ? [{ ...BARE, name: shownName(name), links: [url] }] : [];
    });
  const taken = new Set(known.flatMap(({ links }) => links));
  return [...rows, ...linked].filter(({ links }) => {
    const isNew = !links.some((url) => taken.has(url));
    for (const url of links) taken.add(url);
    return isNew;
  });
}
