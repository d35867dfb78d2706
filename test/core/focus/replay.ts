import { linkClues } from '../../../core/focus/clues.ts';
import type { Focus } from '../../../core/focus/focus.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import type { VerdictKind } from '../../../core/protocol/verdict.ts';

export type Site = Record<string, { html: string; relevance?: number; kind?: VerdictKind }>;

export const links = (pairs: [string, string][]) =>
  pairs.map(([url, text]) => `<li><a href="${url}">${text}</a></li>`).join('');

export const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));

/** Crawls invented pages as the crawler would, and gives the URLs in the order of fetching. */
export function replay(focus: Focus, site: Site, seed: string, maxPages = Infinity) {
  const waiting = [{ url: seed, depth: 0, priority: 0, clues: null as string | null }];
  const seen = new Set([seed]);
  const fetched: string[] = [];
  while (waiting.length > 0 && fetched.length < maxPages) {
    const { url, depth, clues } = waiting.sort((a, b) => b.priority - a.priority).shift()!;
    const { html, relevance = 0, kind } = site[url] ?? { html: '' };
    fetched.push(url);
    const page = pageFromHtml(html, url);
    const rank = focus.visit({ url, depth, clues, relevance, kind });
    linkClues(page, page.links).forEach((clue, at) => {
      const link = page.links[at]!.url;
      const ranked = !seen.has(link) && rank(clue);
      if (!ranked) return;
      seen.add(link);
      waiting.push({ url: link, depth: depth + 1, ...ranked });
    });
    for (const one of waiting.slice(0, focus.takeRescoreBudget())) one.priority = focus.priority(one.clues!);
  }
  return fetched;
}
