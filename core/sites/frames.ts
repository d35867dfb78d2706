import { siteOf } from './site.ts';
import type { Page, PagePosition } from '../protocol/page.ts';

/** One page with the text of all the frames that belong to its site, as a reader sees a frameset. */
export function withFrames(page: Page, frames: Page[]): Page {
  return frames.filter((frame) => siteOf(frame.url) === siteOf(page.url)).reduce(append, page);
}

function append(page: Page, frame: Page): Page {
  const offset = page.lines.length;
  const shifted = <Each extends { line: number }>(all: Each[]): Each[] =>
    all.map((each) => ({ ...each, line: each.line + offset }));
  const shiftedIfShown = (each: PagePosition): PagePosition =>
    each.line < 0 ? each : { ...each, line: each.line + offset };
  const shiftedRange = <Each extends { from: number; to: number }>(each: Each): Each => ({
    ...each,
    from: each.from + offset,
    to: each.to + offset,
  });
  const tagCounts = { ...page.tagCounts };
  for (const [tag, count] of Object.entries(frame.tagCounts)) tagCounts[tag] = (tagCounts[tag] ?? 0) + count;
  return {
    ...page,
    lang: page.lang || frame.lang,
    title: page.title || frame.title,
    meta: { ...frame.meta, ...page.meta },
    lines: [...page.lines, ...frame.lines],
    headings: [...page.headings, ...shifted(frame.headings)],
    footerLines: [...page.footerLines, ...frame.footerLines.map((line) => line + offset)],
    furniture: [...(page.furniture ?? []), ...(frame.furniture ?? []).map(shiftedRange)],
    items: [...page.items, ...frame.items.map(shiftedRange)],
    links: [...page.links, ...shifted(frame.links)],
    telLinks: [...page.telLinks, ...shifted(frame.telLinks)],
    mailDomains: [...page.mailDomains, ...frame.mailDomains],
    imageAlts: [...page.imageAlts, ...frame.imageAlts],
    structured: [...page.structured, ...frame.structured],
    positions: [...(page.positions ?? []), ...(frame.positions ?? []).map(shiftedIfShown)],
    forms: [...page.forms, ...frame.forms],
    tagCounts,
  };
}
