import type * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import { cleanUrl, parseTypedUrl, unwrapRedirect, urlKey } from '../../core/page/url.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import { emptyPage } from '../../core/page/empty.ts';
import { linkClues } from '../../core/focus/clues.ts';
import type { crawlRoutes } from '../../core/protocol/routes/crawls.ts';
import type { CompanionContext } from '../runs/context.ts';
import { isPrivateHostname } from '../../core/sites/private-address.ts';
import type { Database } from '../store/database.ts';
import { waitUntil } from '../wait.ts';
import { createCrawl } from './create.ts';
import { Frontier } from './frontier/frontier.ts';
import { readCrawl } from './records.ts';
import { openRun } from './state/run-state.ts';

type Request = v.InferOutput<(typeof crawlRoutes)['crawls/start']['request']>;

const DEFAULT_MAX_PAGES = 500;
const MAX_LINKS = 2000;
/** How long the answer waits to learn what robots.txt says. */
const ROBOTS_WAIT_MS = 3000;

function seedOf(typed: string): { url: string } {
  const url = parseTypedUrl(typed);
  if (!url) throw new UserError(crawlProblem('notAnAddress', { text: typed }));
  return { url };
}

/** The user gave the page but not its links, so the scope and the private-address rule apply to them. */
function addSeenLinks(db: Database, id: number, from: string, seen: Request['links']): void {
  const { focus, linkFilter, counts } = openRun(db, readCrawl(db, id));
  const links = seen.slice(0, MAX_LINKS).flatMap(({ url: href, text }) => {
    const url = cleanUrl(href, from);
    return url
      ? ({ url: unwrapRedirect(url) ?? url, text, kind: 'anchor', rel: '', region: 'main', line: 0 } as const)
      : [];
  });
  const clues = linkClues({ ...emptyPage(from), links }, links);
  const rank = focus.visit({ url: from, depth: 0, clues: null, relevance: 1 });
  const { host, hostname } = new URL(from);
  links.forEach(({ url }, at) => {
    const allowPrivate = isPrivateHostname(hostname) || new URL(url).host === host;
    const ranked = rank(clues[at] ?? '');
    if (ranked) linkFilter.admit(url, { key: urlKey(url), depth: 1, allowPrivate, ...ranked });
  });
  db.run('UPDATE crawls SET tally = ? WHERE id = ?', JSON.stringify(counts), id);
}

async function isBarred(db: Database, id: number, url: string): Promise<boolean> {
  const frontier = new Frontier(db, id);
  const seedState = (): string | undefined => frontier.find(urlKey(url))?.state;
  await waitUntil(() => seedState() !== 'waiting' || readCrawl(db, id).state !== 'running', ROBOTS_WAIT_MS);
  return seedState() === 'robots';
}

export async function startFromBrowser(
  { db, runner }: CompanionContext,
  request: Request,
): Promise<{ crawl: Crawl; barred: boolean }> {
  const { requestId, links, settings } = request;
  const first = seedOf(request.url);
  const seeds = [first, ...request.seeds.map(seedOf)];
  let id = db.value<number>('SELECT id FROM crawls WHERE request_id = ?', requestId ?? null);
  if (id === undefined) {
    id = db.transaction(() => {
      const created = createCrawl(db, { maxPages: DEFAULT_MAX_PAGES, ...settings }, { seeds, requestId });
      addSeenLinks(db, created, first.url, links);
      return created;
    });
    await runner.ensureRunning('crawl', id);
  }
  const barred = await isBarred(db, id, first.url);
  return { crawl: readCrawl(db, id), barred };
}
