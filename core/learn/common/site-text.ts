import { hash32 } from '../../hash.ts';
import { titleParts } from '../../identity/name-cleaning.ts';
import type { Page } from '../../protocol/page.ts';
import { siteOf } from '../../sites/site.ts';

/** An address's folders, each with the slash before it. */
const FOLDER = /(?<![:/])\/[^/?#]+(?=\/)/g;

export const foldersOf = (url: string): string[] => url.match(FOLDER) ?? [];

/** Stands for a line, a part of a title or a folder, on one site. */
export const siteTextHash = (site: string, text: string): number => hash32(`${site}\n${text}`);

/** The page without the text that its whole site has, which says nothing of its class. Lines keep their places. */
export function withoutSiteText(page: Page, hashes: ReadonlySet<number>): Page {
  if (hashes.size === 0 || page.url === '') return page;
  const site = siteOf(page.url);
  const isOwn = (text: string): boolean => !hashes.has(siteTextHash(site, text));
  const parts = titleParts(page.title);
  return {
    ...page,
    url: page.url.replace(FOLDER, (folder) => (isOwn(folder) ? folder : '')),
    title: parts.every(isOwn) ? page.title : parts.filter(isOwn).join(' '),
    lines: page.lines.map((line) => (isOwn(line) ? line : '')),
    headings: page.headings.filter(({ text }) => isOwn(text)),
  };
}
