import type { Page } from '../protocol/page.ts';
import { pageFromDom, type DomDocument } from './from-dom.ts';
import { pageFromHtml } from './from-html.ts';

/** Like `pageFromHtml`, with the text of CSS selectors. That takes a DOM, which is several times slower. */
export async function pageWithZones(html: string, url: string, selectors: readonly string[]): Promise<Page> {
  const page = pageFromHtml(html, url);
  if (selectors.length === 0 || page.flattened) return page;
  return { ...page, zones: pageFromDom(await parseDocument(html), url, selectors).zones };
}

export async function parseDocument(html: string): Promise<DomDocument> {
  const [{ parseHTML }, { parse, serialize }] = await Promise.all([import('linkedom'), import('parse5')]);
  // linkedom does not repair markup as a browser would, so parse5 does that first.
  return (parseHTML(serialize(parse(html))) as unknown as { document: DomDocument }).document;
}
