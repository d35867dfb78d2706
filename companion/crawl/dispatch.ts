import { fetchProblem } from '../../core/messages/english.ts';
import { finishEntry } from './outcomes/finish.ts';
import { askForRobots } from './outcomes/robots.ts';
import { revalidatableAnswer } from '../pages/read.ts';
import { readSettings } from '../store/meta.ts';
import type { FrontierUrl } from './frontier/frontier.ts';
import type { Host, RobotsRequest } from './politeness/hosts.ts';
import type { CrawlRequest, Run } from './state/run-state.ts';
import type { Visit } from './visits/visit.ts';

/** Entries that need no request are dealt with this many at a time, so that the event loop turns. */
const MAX_STEPS = 2000;

const BARRED = { cause: 'robots', detail: fetchProblem('barred') } as const;

/** The clock counts whole milliseconds, so a gap could otherwise come out a fraction short. */
export function gapMs({ crawl }: Run, host: Host): number {
  const gap = Math.max(crawl.settings.delayMs, host.crawlDelayMs);
  return gap > 0 ? gap + 1 : 0;
}

/** Chooses up to `count` requests that may be made now, and marks them as taken. */
export function takeRequests(run: Run, count: number, now: number): CrawlRequest[] {
  const requests: CrawlRequest[] = [];
  for (let step = 0; requests.length < count && step < MAX_STEPS; step++) {
    const host = run.hosts.next(now);
    if (!host) break;
    const request = requestAt(run, run.hosts.edit(host.name), now);
    if (request) requests.push(request);
  }
  return requests;
}

function requestAt(run: Run, host: Host, now: number): CrawlRequest | null {
  const entry = host.robotsRequests.length === 0 ? host.head : null;
  if (entry && !mayRequest(run, host, entry)) return null;
  const askAgainAt = run.turns.take(host.name, gapMs(run, host), now);
  if (askAgainAt !== null) {
    host.readyAt = Math.max(askAgainAt, now + 1);
    return null;
  }
  host.busy = true;
  host.unsettled += 1;
  if (!entry) return { host: host.name, robots: host.robotsRequests.shift() as RobotsRequest };
  host.head = undefined;
  run.frontier.mark(entry, 'taken');
  run.linkFilter.close(entry.key);
  return { host: host.name, entry };
}

/** If it returns false, the entry has been finished, or robots.txt has been sent for. */
function mayRequest(run: Run, host: Host, entry: FrontierUrl): boolean {
  const { origin } = new URL(entry.url);
  const originFailure = run.deadOrigins.get(origin);
  const robots = run.robots.get(origin);
  if (originFailure && !(originFailure.cause === 'private-address' && entry.allowPrivate))
    finishEntry(run, entry, originFailure);
  else if (!robots) askForRobots(run, host, origin, entry.allowPrivate);
  else if (!robots.allows(entry.url)) finishEntry(run, entry, BARRED);
  else {
    host.crawlDelayMs = Math.max(host.crawlDelayMs, robots.delayMs);
    return true;
  }
  return false;
}

export function visitFor(run: Run, request: CrawlRequest, userAgent: string): Visit {
  const { url, allowPrivate } = 'entry' in request ? request.entry : request.robots;
  const headers = { 'user-agent': userAgent, ...run.cookies.headersFor(url) };
  const visit = { url, allowPrivate, headers, gapMs: gapMs(run, run.hosts.edit(request.host)) };
  if ('robots' in request) return { ...visit, purpose: 'robots' };
  const { id, createdAt, settings } = run.crawl;
  // A crawl of the first release has no mode of its own, and may repeat for years.
  const mode = settings.render ?? readSettings(run.db).render;
  return {
    purpose: request.entry.purpose,
    stored: revalidatableAnswer(run.db, request.entry.key),
    render: { mode, crawl: `${id}-${createdAt}`, delayMs: settings.delayMs },
    ...visit,
  };
}
