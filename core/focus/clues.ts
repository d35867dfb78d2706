import { knownHostKind } from '../sites/known-hosts.ts';
import type { Page, PageLink } from '../protocol/page.ts';
import { remember } from '../remember.ts';
import {
  urlFeatures,
  urlGroups,
  urlPartsOf,
  directionOf,
  DIRECTIONS,
  outlineOf,
  type Direction,
} from './url-features.ts';
import { KINDS, namedFeature, packFeatures, unpackFeatures, wordFeatures, type Feature } from './features.ts';

/** A link's clues, unpacked. The first feature stands for its URL. */
export interface LinkFeatures {
  direction: Direction;
  features: Feature[];
}

/** Menus repeat on every page of a site, and a small cache holds them. */
const CACHE_SIZE = 4000;
const LONGEST_NEARBY_LINE = 400;

/** The features that a link's text shares with the title of the page behind it. */
export function textFeatures(text: string): Feature[] {
  const outline = namedFeature(KINDS.shape, `text ${outlineOf(text, 6)}`);
  return [...wordFeatures(KINDS.anchor, text, 10), outline];
}

const packedText = remember((text) => packFeatures(textFeatures(text)), CACHE_SIZE);

const describeUrl = remember((url) => {
  const to = urlPartsOf(url);
  const features = [namedFeature(KINDS.group, url), ...urlFeatures(to), ...urlGroups(to)];
  const hostKind = knownHostKind(url);
  if (hostKind) features.push(namedFeature(KINDS.shape, `${hostKind} host`));
  return { to, packed: packFeatures(features) };
}, CACHE_SIZE);

/** What the page says about each of `links`, as short ASCII strings. It needs no state, so any thread can call it. */
export function linkClues(page: Page, links: readonly PageLink[]): string[] {
  const from = urlPartsOf(page.url);
  const sectionAt = sectionsOf(page);
  const siblings = remember((sameKind) =>
    packFeatures([namedFeature(KINDS.group, `${page.url} ${sameKind}`)]),
  );
  return links.map((link) => {
    const { to, packed } = describeUrl(link.url);
    const direction = directionOf(from, to);
    const place = namedFeature(KINDS.context, link.kind === 'anchor' ? link.region : link.kind);
    const parts = [
      DIRECTIONS.indexOf(direction),
      packed,
      packedText(link.text),
      packFeatures([place]),
      siblings(`${direction} ${to.folders.length}`),
    ];
    if (link.region === 'main') parts.push(packFeatures(nearbyFeatures(page, link)), sectionAt(link.line));
    return parts.join('');
  });
}

/** For a URL that no page describes. */
export const bareClues = (url: string): string => DIRECTIONS.indexOf('across') + describeUrl(url).packed;

export function unpackClues(clues: string): LinkFeatures {
  return { direction: DIRECTIONS[Number(clues[0])] ?? 'across', features: unpackFeatures(clues, 1) };
}

function nearbyFeatures({ lines }: Page, { line, text }: PageLink): Feature[] {
  const whole = lines[line] ?? '';
  if (whole.length <= text.length || whole.length > LONGEST_NEARBY_LINE) return [];
  const start = Math.max(0, whole.indexOf(text));
  const end = start + text.length;
  return wordFeatures(
    KINDS.nearby,
    `${whole.slice(Math.max(0, start - 25), start)} ${whole.slice(end, end + 35)}`,
    6,
  );
}

/** Gives, for a line, the packed features of its section: the words of heading and title, and both as groups. */
function sectionsOf({ url, title, headings }: Page): (line: number) => string {
  const titleWords = wordFeatures(KINDS.heading, title, 4);
  const starts = headings.map(({ line }) => line);
  const sections = new Map<number, string>();
  return (line) => {
    const at = lastBelow(starts, line);
    if (!sections.has(at)) {
      const words = new Set([...wordFeatures(KINDS.heading, headings[at]?.text ?? '', 4), ...titleWords]);
      const groups = [`${url} page`, `${url} section ${at}`].map((group) => namedFeature(KINDS.group, group));
      sections.set(at, packFeatures([...words, ...groups]));
    }
    return sections.get(at)!;
  };
}

/** The index of the last of the sorted numbers that is under `limit`, or -1. */
function lastBelow(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! < limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
