import { UserError } from '../../core/errors.ts';
import { siteOf } from '../../core/sites/site.ts';
import { withFrames } from '../../core/sites/frames.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { Page } from '../../core/protocol/page.ts';
import { fetchPage, type FetchOptions } from '../net/fetch-page.ts';

const MOST_REFRESHES = 3;
const MOST_FRAMES = 4;
/** In characters. A longer page is judged itself, though it refreshes; "We have moved" is not. */
const LONGEST_REDIRECT_PAGE = 300;

/** Fetches what a browser would end up showing: past a `<meta>` refresh, and with the site's own frames. */
export async function fetchAsShown(address: string, contact: string, judgedUrl?: string): Promise<Page> {
  const first = await fetchPage(address, { contact });
  if (first.kind !== 'page') {
    throw new UserError(
      `Cannot read ${address}: ${first.kind === 'failure' ? first.detail : 'it sent no page'}`,
    );
  }
  if (judgedUrl) return pageFromHtml(first.html, judgedUrl);

  let page = pageFromHtml(first.html, first.url);
  let options: FetchOptions = { contact, allowPrivate: first.isPrivate };
  for (let hop = 0; hop < MOST_REFRESHES && page.lines.join('').length < LONGEST_REDIRECT_PAGE; hop++) {
    const refresh = page.links.find((link) => link.kind === 'refresh');
    const next = refresh && (await fetchPage(refresh.url, options));
    if (next?.kind !== 'page') break;
    page = pageFromHtml(next.html, next.url);
    options = { contact, allowPrivate: next.isPrivate };
  }
  return withFrames(page, await fetchFrames(page, options));
}

async function fetchFrames(page: Page, options: FetchOptions): Promise<Page[]> {
  const links = page.links.filter(({ kind, url }) => kind === 'frame' && siteOf(url) === siteOf(page.url));
  const frames: Page[] = [];
  for (const { url } of links.slice(0, MOST_FRAMES)) {
    const frame = await fetchPage(url, options);
    if (frame.kind === 'page') frames.push(pageFromHtml(frame.html, frame.url));
  }
  return frames;
}
