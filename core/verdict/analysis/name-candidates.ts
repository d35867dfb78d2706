import { copyrightHolder, titleParts } from '../../identity/name-cleaning.ts';
import { scoreOf, type NameCandidate, type NameSource } from './name-score.ts';
import { isCommonplace } from './named-businesses.ts';
import { nameKey, nameMatchesUrl } from '../../identity/names.ts';
import type { PageScan } from './scan.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';

const isHomeLink = (url: string): boolean => /^\w+:\/\/[^/]+\/(?:~[^/]+\/)?(?:index\.\w+)?$/.test(url);

function namesOnPage(scan: PageScan, named: Phrase[]): [NameSource, string[]][] {
  const { page, title, headlines, described, links } = scan;
  const sites = page.structured.filter(
    ({ types }) => types.includes('WebSite') || types.includes('Organization'),
  );
  const siteNames = [page.meta['og:site_name'], ...sites.slice(0, 2).map((item) => item.values.name)];
  const logo = links
    .slice(0, 8)
    .find(({ link, isInternal }) => isInternal && link.text && isHomeLink(link.url));
  const holders = page.lines.slice(-60).flatMap((line) => copyrightHolder(line) ?? []);
  return [
    ['structured', described.length === 1 ? titleParts(described[0]?.values.name ?? '').slice(0, 1) : []],
    ['title', titleParts(title.text).slice(0, 8)],
    ['heading', headlines.flatMap((headline) => titleParts(headline.text).slice(0, 3))],
    ['line', linesFromTitle(scan).filter((name) => name !== logo?.link.text && !holders.includes(name))],
    // A frame or an old page has no useful title, but names its inn in the text.
    ['text', title.namesBusiness ? [] : titleParts(nameInText(scan, named)).slice(0, 1)],
    ['siteName', siteNames.flatMap((name) => titleParts(name ?? '').slice(0, 2))],
    ['copyright', holders.slice(-2)],
    ['logo', logo ? titleParts(logo.link.text).slice(0, 1) : []],
  ];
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
function linesFromTitle({ page, title, read, links }: PageScan): string[] {
  // An annex's title holds the name of the main house, which it links to.
  const isAnothers = (line: string): boolean =>
    page.lines[0] === title.text && links.some(({ link, isInternal }) => !isInternal && link.text === line);
  const lines = page.lines
    .slice(0, 100)
    .filter((line) => line.length > 2 && title.text.includes(line) && !isAnothers(line));
  return lines.flatMap(titleParts).filter((name) => read(name).namesBusiness);
}

/** Every text that might be the name of the page's subject or of its publisher, scored. */
export function gatherCandidates(scan: PageScan, named: Phrase[]): NameCandidate[] {
  const byKey = new Map<string, NameCandidate>();
  for (const [source, names] of namesOnPage(scan, named)) {
    for (const name of names) {
      const phrase = scan.read(name);
      if (isCommonplace(phrase)) continue;
      const key = nameKey(name);
      if (source === 'text' && byKey.has(key)) continue;
      const candidate = byKey.get(key) ?? {
        phrase,
        sources: new Set(),
        urlMatch: nameMatchesUrl(name, scan.address.url),
        score: 0,
      };
      if (phrase.namesBusiness && !candidate.phrase.namesBusiness) candidate.phrase = phrase;
      candidate.sources.add(source);
      if (source === 'line') candidate.sources.add('title');
      byKey.set(key, candidate);
    }
  }
  const candidates = [...byKey.values()];
  for (const candidate of candidates) candidate.score = scoreOf(candidate, candidates, scan);
  return candidates;
}
