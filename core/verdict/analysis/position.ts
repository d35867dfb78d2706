import { metresBetween } from '../../identity/positions.ts';
import { namesOverlap } from '../../identity/names.ts';
import { present } from '../../lists.ts';
import { positionInMapUrl, positionInText, toPosition } from '../../page/positions.ts';
import type { Page, PagePosition } from '../../protocol/page.ts';
import type { Position } from '../../protocol/verdict.ts';
import type { PageAnalysis } from './analyse-page.ts';

/** A pin and the middle of its map, or one position rounded in two ways. */
const SAME_PLACE_METRES = 30;
const MOST_MAPS = 40;

/** Where the page's subject is: by its own markup, then by the page's maps, then by its scripts. */
export function ownPosition(seen: PageAnalysis, isOwnPage: boolean): Position | null {
  const { page, declared } = seen;
  const stated =
    toPosition(
      declared['geo.latitude'] ?? declared.latitude,
      declared['geo.longitude'] ?? declared.longitude,
    ) ??
    positionInMapUrl(declared.hasMap ?? declared['hasMap.url'] ?? '') ??
    inOpenGraph(page);
  if (stated) return stated;
  // A guide may put its own office's position on every page.
  const ofSite = positionInText(page.meta['geo.position'] ?? page.meta.icbm ?? '');
  if (ofSite && isOwnPage) return ofSite;

  const marks = [...(page.positions ?? []), ...inMapLinks(page)];
  const shown = marks.filter(({ line }) => line >= 0 && (isOwnPage || !page.footerLines.includes(line)));
  const scripted = marks.filter(({ line }) => line < 0);
  const named = shown.map((mark) => ({ ...mark, name: mark.name || cardName(page, mark.line) }));
  return subjectsAmong(named, seen) ?? subjectsAmong(scripted, seen) ?? (marks.length === 0 ? ofSite : null);
}

/** `og:latitude`, `place:location:latitude`, or the same under a portal's own prefix. */
function inOpenGraph({ meta }: Page): Position | null {
  const name = Object.keys(meta).find((each) => each.endsWith(':latitude'));
  return name ? toPosition(meta[name], meta[name.replace(/latitude$/, 'longitude')]) : null;
}

function inMapLinks({ links }: Page): PagePosition[] {
  const marks = links.map(({ url, line, text }) => {
    const position = positionInMapUrl(url);
    return position && { ...position, line, name: /map|地図|マップ|harita/i.test(text) ? '' : text };
  });
  return present(marks).slice(0, MOST_MAPS);
}

/** The first line of the smallest row or card around a line. Items are listed as they close, inner first. */
function cardName({ items, lines }: Page, line: number): string {
  const card = items.find(({ from, to }) => from <= line && line < to);
  return (card && lines[card.from]?.split('\t')[0]?.slice(0, 80)) || '';
}

/** The place that bears the subject's name, or else the one that most marks agree on. Never a neighbour's. */
function subjectsAmong(marks: PagePosition[], { subject, read }: PageAnalysis): Position | null {
  const named = marks.filter(({ name }) => subject && name && namesOverlap(name, subject.phrase.text));
  const pool = named.length > 0 ? named : marks.filter(({ name }) => !read(name).namesBusiness);
  const found = pool.find(
    (mark) =>
      pool.filter((other) => metresBetween(mark, other) <= SAME_PLACE_METRES).length > pool.length / 2,
  );
  return found ? { lat: found.lat, lon: found.lon } : null;
}
