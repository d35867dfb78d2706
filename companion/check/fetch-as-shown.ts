import { UserError } from '../../core/errors.ts';
import { fetchProblem } from '../../core/messages/english.ts';
import { siteOf } from '../../core/sites/site.ts';
import { withFrames } from '../../core/sites/frames.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { withOnwardLink } from '../../core/page/onward.ts';
import { wallDetail, wallOf, wantsRendering } from '../../core/page/walls/wall.ts';
import type { RenderMode } from '../../core/protocol/crawl.ts';
import type { Page } from '../../core/protocol/page.ts';
import { fetchPage, type FetchOptions, type FetchResult } from '../net/fetch-page.ts';
import { runScripts } from './run-scripts.ts';

const MOST_REFRESHES = 3;
const MOST_FRAMES = 4;
/** In characters. A longer page is judged itself, though it refreshes; "We have moved" is not. */
const LONGEST_REDIRECT_PAGE = 300;

export interface ShowingOptions {
  contact: string;
  render: RenderMode;
  onNotice?(text: string): void;
}

type Fetched = Extract<FetchResult, { kind: 'page' }> & { scriptProblem?: string | null };

const pageOf = ({ html, url, headers }: Fetched): Page =>
  withOnwardLink(pageFromHtml(html, url), html, headers.refresh);

const cannotRead = (address: string, why: string): UserError =>
  new UserError(`Cannot read ${address}: ${why}`);

/** Fetches what a browser would end up showing: past any refresh, as its scripts build it, and with the site's own frames. */
export async function fetchAsShown(
  address: string,
  options: ShowingOptions,
  judgedUrl?: string,
): Promise<Page> {
  const { contact } = options;
  const first = await fetchPage(address, { contact });
  if (first.kind !== 'page')
    throw cannotRead(address, first.kind === 'failure' ? first.detail : fetchProblem('noPageSent'));
  let shown = await withScriptsRun(first, options);
  if (judgedUrl) return unlessWall(address, pageFromHtml(shown.html, judgedUrl), shown);

  let page = pageOf(shown);
  for (let hop = 0; hop < MOST_REFRESHES && page.lines.join('').length < LONGEST_REDIRECT_PAGE; hop++) {
    const refresh = page.links.find((link) => link.kind === 'refresh');
    const next = refresh && (await fetchPage(refresh.url, { contact, allowPrivate: shown.isPrivate }));
    if (next?.kind !== 'page') break;
    shown = await withScriptsRun(next, options);
    page = pageOf(shown);
  }
  const frames = await fetchFrames(page, { contact, allowPrivate: shown.isPrivate });
  return withFrames(unlessWall(address, page, shown), frames);
}

/** A page that its scripts turn into a wall is read as it came. */
async function withScriptsRun(came: Fetched, options: ShowingOptions): Promise<Fetched> {
  const wall = wallOf(pageOf(came), came.html);
  if (!wantsRendering(options.render, wall)) return came;
  const { problem: scriptProblem, ...rendered } = await runScripts(came.url, came, options);
  const built = { ...came, ...rendered, scriptProblem } as Fetched;
  return wall === null && wallOf(pageOf(built), built.html) ? came : built;
}

/** A shell is the site's own page, so one with a title or structured data is judged by those. */
function unlessWall(address: string, page: Page, { html, scriptProblem }: Fetched): Page {
  const wall = wallOf(page, html);
  if (wall === null || (wall === 'shell' && (page.title !== '' || page.structured.length > 0))) return page;
  throw cannotRead(address, wallDetail(wall, scriptProblem));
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
