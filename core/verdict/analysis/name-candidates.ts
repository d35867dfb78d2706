import { cleanName, titleParts } from '../../identity/name-cleaning.ts';
import { nameKey, nameMatchesUrl } from '../../identity/names.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';
import { findMentions, lettersOf } from './mentions.ts';
import { isCommonplace } from './named-businesses.ts';
import type { PageScan } from './scan.ts';
import { isHomeLink, type Sign } from './signs.ts';

export type NameSource =
  'listed' | 'structured' | 'title' | 'heading' | 'line' | 'text' | 'mention' | 'host' | Sign['source'];

export interface NameCandidate {
  phrase: Phrase;
  sources: Set<NameSource>;
  /** From 0 to 1: how much of what tells this name from others is in the page's address. */
  urlMatch: number;
  /** How often the page's text has it, up to a few times. */
  times: number;
}

/** Every text that might be the name of the page's subject or of its publisher. Spellings of one name are one. */
export function gatherCandidates(scan: PageScan, named: Phrase[]): NameCandidate[] {
  const byKey = new Map<string, NameCandidate>();
  for (const [source, name] of namesOnPage(scan, named)) {
    const phrase = scan.read(name);
    if (source !== 'listed' && (isCommonplace(phrase) || /\S@\S|^[A-Za-z]{1,2}$/.test(name))) continue;
    // "Lehner" and "Gasthof Lehner" are one name.
    const key = nameKey(phrase.without('title').length > 1 ? phrase.apartFrom('title') : name);
    if (source === 'text' && byKey.has(key)) continue;
    const candidate = byKey.get(key) ?? { phrase, sources: new Set(), urlMatch: 0, times: 0 };
    if (isBetterSpelling(phrase, candidate.phrase)) candidate.phrase = phrase;
    candidate.urlMatch = Math.max(candidate.urlMatch, urlMatchOf(phrase, scan));
    candidate.sources.add(source);
    if (source === 'line') candidate.sources.add('title');
    byKey.set(key, candidate);
  }
  return [...byKey.values()].map((name) => ({
    ...name,
    times: timesIn(scan.body.folded, name.phrase.folded),
  }));
}

const MOST_TIMES = 8;

function timesIn(text: string, name: string): number {
  let times = 0;
  for (
    let at = text.indexOf(name);
    at >= 0 && times < MOST_TIMES;
    at = text.indexOf(name, at + name.length + 1)
  )
    if (!/[a-z]/.test(text.charAt(at - 1) + text.charAt(at + name.length))) times++;
  return times;
}

function namesOnPage(scan: PageScan, named: Phrase[]): [NameSource, string][] {
  const { page, title, headlines, described, signs } = scan;
  const { businesses, inHost } = findMentions(scan);
  const from = (source: NameSource, names: string[]): [NameSource, string][] =>
    names.map((name) => [source, name]);
  const declared = described.length === 1 ? (described[0]?.values.name ?? '') : '';
  return [
    ...from('structured', titleParts(declared).slice(0, 1)),
    ...from(
      'listed',
      [declared, ...headlines.map(({ text }) => text)].filter((name) => isListed(name, scan)),
    ),
    ...from('title', [
      ...scan.titleNames.map(({ text }) => text),
      ...titleParts(page.meta['og:title'] ?? '').slice(0, 1),
    ]),
    ...from(
      'heading',
      headlines.flatMap(({ text }) => titleParts(text).slice(0, 3)),
    ),
    ...from('line', linesFromTitle(scan)),
    // A frame or an old page has no useful title, but names its inn in the text.
    ...from('text', title.namesBusiness ? [] : titleParts(nameInText(scan, named)).slice(0, 1)),
    ...signs.map(({ source, phrase }): [NameSource, string] => [source, phrase.text]),
    ...from('host', inHost),
    ...from('mention', businesses.map(cleanName)),
  ];
}

/** On a portal, a heading that the title begins with is the listing's name, whatever commas and dashes it has. */
function isListed(text: string, { title, address, read }: PageScan): boolean {
  if (address.kind !== 'portal' || text === '' || read(text).has('plural', 'pitch')) return false;
  return title.text.startsWith(text) && /^ ?[-–|,(]|^ in /.test(title.text.slice(text.length));
}

const accents = ({ text }: Phrase): number => text.replace(/[ -~]/g, '').length;

/** "Hotel Işık" is better than "Işık", and than "Hotel Isik". */
const isBetterSpelling = (one: Phrase, other: Phrase): boolean =>
  one.folded === other.folded ? accents(one) > accents(other) : one.namesBusiness && !other.namesBusiness;

/** "Villa" in `villa-rentals.example` says nothing of "Villa Galaxy". */
function urlMatchOf(phrase: Phrase, { address }: PageScan): number {
  const letters = lettersOf(phrase.text);
  if (letters === lettersOf(address.domain) || letters === lettersOf(address.subdomain)) return 1;
  return nameMatchesUrl(phrase.apartFrom('title', 'plural', 'praise', 'sections'), address.url);
}

/** The business that the page opens with, or the only one that it names, unless that is a link to a friend's. */
function nameInText({ page, title, links }: PageScan, named: Phrase[]): string {
  const [opening = ''] = page.lines;
  const isLinked = (text: string): boolean =>
    links.some(({ link, isInternal }) => !isInternal && link.text === text);
  if (named.length <= 2 && named.some(({ text }) => text === opening) && !isLinked(opening)) return opening;
  const only = named.length === 1 ? (named[0]?.text ?? '') : '';
  const isFriends =
    isLinked(only) && isHomeLink(page.url) && opening !== '' && title.text.startsWith(opening);
  return isFriends ? '' : only;
}

/** A title may bury the name in a sentence. Where the page has it on a line of its own, that shows its ends. */
function linesFromTitle({ page, title, read, links, signs }: PageScan): string[] {
  // An annex's title holds the name of the main house, which it links to.
  const isAnothers = (line: string): boolean =>
    page.lines[0] === title.text && links.some(({ link, isInternal }) => !isInternal && link.text === line);
  const isSign = (name: string): boolean =>
    signs.some(({ source, phrase }) => source !== 'siteName' && phrase.text === name);
  const lines = page.lines
    .slice(0, 100)
    .filter((line) => line.length > 2 && title.text.includes(line) && !isAnothers(line));
  return lines.flatMap(titleParts).filter((name) => read(name).namesBusiness && !isSign(name));
}
