import { UserError } from '../../../core/errors.ts';
import { repeats, unlikePages, wantsBudget } from '../../../core/focus/standing.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import { runCrawl } from '../../crawl/run.ts';
import { chooseVisitor } from '../../queue/choose-visitor.ts';
import { withFewSites } from '../../runs/site-notices.ts';
import type { Database } from '../../store/database.ts';
import { note, printJson, printLine, progress } from './output.ts';

const INTERRUPTED_EXIT_CODE = 130;
const NOTICE_DELAY_MS = 2000;

function countsLine({ pages, relevant, waiting }: Crawl): string {
  const harvestRate = Math.round((100 * relevant) / Math.max(pages, 1));
  return `${pages} ${pages === 1 ? 'page' : 'pages'}, ${relevant} on topic (harvest rate ${harvestRate}%), ${waiting} waiting`;
}

function breakdown(title: string, counts: Record<string, number>): string[] {
  const parts = Object.entries(counts).sort(([, a], [, b]) => b - a);
  return parts.length > 0
    ? [`  ${title}: ${parts.map(([name, count]) => `${name} ${count}`).join(', ')}`]
    : [];
}

export async function printCrawl(crawl: Crawl, json = false): Promise<void> {
  if (json) return printJson(crawl);
  const { id, state, message, activeMs, duplicates, nextRunAt } = crawl;
  const unlike = unlikePages(crawl);
  const lines = [
    `Crawl ${id} ${state} after ${(activeMs / 1000).toFixed(1)} s: ${countsLine(crawl)}`,
    ...(message ? [`  ${message}`] : []),
    ...(wantsBudget(crawl)
      ? [`  "noren resume ${id}" with a larger --max-pages, --max-bytes or --max-time goes on`]
      : []),
    ...breakdown('pages', crawl.classes),
    ...(unlike > 0 ? [`  unlike any class: ${unlike}`] : []),
    ...(duplicates > 0 ? [`  duplicates: ${duplicates}`] : []),
    ...breakdown('failed', crawl.failures),
    ...breakdown('skipped', crawl.skips),
    ...(repeats(crawl) ? [`  it repeats ${crawl.settings.everyMinutes} min after each run`] : []),
    ...(nextRunAt === null ? [] : [`  the companion runs it again at ${new Date(nextRunAt).toISOString()}`]),
  ];
  for (const line of lines) await printLine(line);
}

/** Runs a crawl with progress on stderr. */
export async function runInForeground(db: Database, id: number, signal: AbortSignal): Promise<Crawl> {
  // When the only seed fails, the error says it all. So notices wait a moment to see if the crawl goes on.
  const held: string[] = [];
  let heldAt = 0;
  const release = (): void => held.splice(0).forEach(note);
  const crawl = await runCrawl(db, id, chooseVisitor, {
    signal,
    waitForNetwork: process.stderr.isTTY,
    onNotice: withFewSites(id, (text) => {
      if (held.push(text) === 1) heldAt = Date.now();
    }),
    onProgress(now) {
      if (now.pages > 0 || Date.now() - heldAt > NOTICE_DELAY_MS) release();
      if (now.pages === 0) return;
      progress(`${countsLine(now)}, ${now.pagesPerMinute} a minute`);
    },
  });
  if (crawl.state !== 'failed' || held.length > 1) release();
  return crawl;
}

/** Prints how a run ended, and makes the command fail unless the crawl is done. */
export async function reportEnding(crawl: Crawl, json = false): Promise<void> {
  const { id, state, message, pages } = crawl;
  if (state === 'failed') throw new UserError(message ?? 'no seed gave a page');
  if (state === 'paused' && message) {
    throw new UserError(
      `crawl ${id} is paused after ${pages} pages, because ${message}. "noren resume" goes on.`,
    );
  }
  const isInterrupted = state === 'running' || state === 'interrupted';
  if (process.stderr.isTTY || isInterrupted)
    note(isInterrupted ? 'Interrupted. "noren resume" goes on.' : '');
  await printCrawl(crawl, json);
  if (isInterrupted) process.exitCode = INTERRUPTED_EXIT_CODE;
}
