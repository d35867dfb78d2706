import { onTestFinished, vi } from 'vitest';
import { createCrawl } from '../../companion/crawl/create.ts';
import { storedPages } from '../../companion/pages/read.ts';
import type { RunOptions } from '../../companion/crawl/state/run-state.ts';
import { runCrawl } from '../../companion/crawl/run.ts';
import { chooseVisitor } from '../../companion/queue/choose-visitor.ts';
import { openDatabase } from '../../companion/store/open.ts';
import type { CrawlSettings } from '../../core/protocol/crawl.ts';
import { scratchFolder } from './cli.ts';
import { serveWeb, type Handler, type Pages, type WebRequest } from './web.ts';

export const linking = (...hrefs: string[]) =>
  `<!doctype html><title>Page</title>${hrefs.map((href) => `<p><a href="${href}">${href}</a>`).join('')}`;

export const plainText = (body: string | Uint8Array) => ({ headers: { 'content-type': 'text/plain' }, body });

export const numbered = (count: number, name: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => name(index));

/** The waits between the end of each answer and the next request. */
export const gapsBetween = (requests: WebRequest[]) =>
  requests.slice(1).map((request, at) => request.startedAt - (requests[at]?.endedAt ?? Infinity));

/** A web for one test, to which this process sends all its requests, unless `direct`. */
export async function useWeb(pages: Pages | Handler, { direct = false } = {}) {
  const web = await serveWeb(pages);
  for (const [name, value] of Object.entries(web.env)) vi.stubEnv(name, direct ? '' : value);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await web.close();
  });
  return web;
}

/** A web and a data folder for one test. Crawls are breadth-first with no delay unless told otherwise. */
export async function useCrawler(pages: Pages | Handler, webOptions?: { direct?: boolean }) {
  const web = await useWeb(pages, webOptions);
  const home = scratchFolder();
  const db = openDatabase(home);
  onTestFinished(() => db.close());
  const notices: string[] = [];
  const create = (seeds: string | string[], settings: Partial<CrawlSettings> = {}) =>
    createCrawl(
      db,
      { strategy: 'breadth-first', delayMs: 0, ...settings },
      { seeds: [seeds].flat().map((url) => ({ url })) },
    );
  const run = (id: number, options: RunOptions = {}) =>
    runCrawl(db, id, chooseVisitor, { onNotice: (text) => notices.push(text), ...options });
  return {
    web,
    home,
    db,
    notices,
    create,
    run,
    crawl: (seeds: string | string[], settings?: Partial<CrawlSettings>, options?: RunOptions) =>
      run(create(seeds, settings), options),
    stored: () => [...storedPages(db)].map(({ url }) => url).sort(),
    /** The URLs asked for, without robots.txt. */
    asked: () => web.requests.filter(({ path }) => path !== '/robots.txt').map(({ url }) => url),
  };
}
