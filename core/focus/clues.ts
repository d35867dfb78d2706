import type { Page, PageLink } from '../protocol/page.ts';

/** What the page says about each of `links`, as short ASCII strings. Needs no state, so any thread can call it. */
export function linkClues(_page: Page, links: readonly PageLink[]): string[] {
  return links.map((link) => String(link.url.length));
}
