import { crawlProblem } from '../../core/messages/english.ts';
import type { Crawl, CrawlState } from '../../core/protocol/crawl.ts';
import { clockTimeOf, steadyNow } from '../clock.ts';
import type { Database } from '../store/database.ts';
import type { Ending } from './coordinator.ts';
import { crawlProblems, readCrawl } from './records.ts';
import type { Run } from './state/run-state.ts';

const FAULT_RETRY_MS = 2 * 60_000;
/** Hosts that were put aside are given up after this many runs in a row that found no page. */
const MAX_FRUITLESS_RUNS = 3;

const DISK_FULL = crawlProblem('diskFull');
const OFFLINE = crawlProblem('offline');
const BUDGETS: Partial<Record<Ending, string>> = {
  pages: crawlProblem('pageBudget'),
  bytes: crawlProblem('byteBudget'),
  time: crawlProblem('timeBudget'),
};

interface FinalState {
  state: CrawlState;
  message: string | null;
  retryAt?: number | null;
}

function save(
  db: Database,
  id: number,
  { state, message, retryAt = null }: FinalState,
  recrawlAt: number | null,
): void {
  const sql =
    "UPDATE crawls SET state = ?, message = ?, retry_at = ?, recrawl_at = ? WHERE id = ? AND state = 'running'";
  db.run(sql, state, message, retryAt, recrawlAt, id);
}

export function pauseForDisk(db: Database, id: number): Crawl {
  const final = { state: 'paused', message: DISK_FULL, retryAt: Date.now() + FAULT_RETRY_MS } as const;
  try {
    save(db, id, final, null);
  } catch {
    // With no room even for this, the crawl shows as interrupted, and resumes just the same.
  }
  return { ...readCrawl(db, id), state: final.state, message: final.message };
}

/** Says how the run ended, and when the crawl is to run again. */
export function endRun(run: Run, ending: Ending): void {
  const { db, crawl } = run;
  db.transaction(() => {
    run.frontier.putBackTaken();
    run.turns.giveBackAll();
    if (ending === 'interrupted' || ending === 'halted') return;
    const final = finalStateFor(run, ending);
    const { everyMinutes } = crawl.settings;
    const isScheduled = everyMinutes !== null && final.state !== 'paused';
    save(db, crawl.id, final, isScheduled ? Date.now() + everyMinutes * 60_000 : null);
  });
}

function finalStateFor(run: Run, ending: Ending): FinalState {
  if (ending === 'offline')
    return { state: 'paused', message: OFFLINE, retryAt: Date.now() + FAULT_RETRY_MS };
  if (ending !== 'exhausted') return { state: 'done', message: BUDGETS[ending] ?? null };
  const { db, crawl, counts } = run;
  const retryAt = retryTime(run);
  if (counts.pages > 0) {
    const message = counts.waiting > 0 ? crawlProblem('waiting', { count: counts.waiting }) : null;
    return { state: 'done', message, retryAt };
  }
  const [first] = crawlProblems(db, crawl.id, { limit: 1 }).problems;
  const waits = counts.waiting > 0 ? crawlProblem('longWait') : crawlProblem('listsNoPage');
  const cause = first ? `${first.url}: ${first.detail}` : `${crawl.seeds[0] ?? 'the seed'}: ${waits}`;
  return { state: 'failed', message: crawlProblem('noSeed', { cause }), retryAt };
}

function retryTime({ db, crawl, counts, hosts }: Run): number | null {
  const row = db.get<{ runs: number }>(
    'UPDATE crawls SET fruitless_runs = iif(?, 0, fruitless_runs + 1) WHERE id = ? RETURNING fruitless_runs AS runs',
    counts.pages > crawl.pages,
    crawl.id,
  );
  const dueAt = clockTimeOf(hosts.nextDueAt(steadyNow()));
  return dueAt < Infinity && (row?.runs ?? 0) <= MAX_FRUITLESS_RUNS ? dueAt : null;
}
