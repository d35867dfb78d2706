import type { Database } from '../store/database.ts';
import { endDirectoryUpgrade } from '../store/meta.ts';
import { decideNextClaims } from './decide.ts';
import { readNextCells } from './neighbourhoods.ts';
import { weighNextDomain } from './reputations.ts';
import { readNextPages, surveyNextDomain } from './survey.ts';
import { rekeyNextClaims } from './upgrade.ts';

/*
 * page summaries -> survey of a domain -> claims -> neighbourhoods -> decision on a component -> establishments
 *                                                                         |           ^
 *                                                                      findings -> reputation of a domain
 *
 * Each step redoes only what is marked stale, and marks the next only if its own result changed. Findings do
 * not depend on reputations, so the loop settles after one turn, in the same state whatever the order of pages.
 */
const STAGES = [
  rekeyNextClaims,
  surveyNextDomain,
  readNextPages,
  readNextCells,
  decideNextClaims,
  weighNextDomain,
];

/** Other processes wait for the write lock, so it is given back this often. */
const TRANSACTION_MS = 100;

/** Returns true when nothing is left to do, which without a budget is always. */
export function refreshDirectory(db: Database, { budgetMs = Infinity } = {}): boolean {
  const deadline = performance.now() + budgetMs;
  while (isStale(db)) {
    if (performance.now() > deadline) return false;
    db.transaction(() => workUntil(db, Math.min(deadline, performance.now() + TRANSACTION_MS)));
  }
  endDirectoryUpgrade(db);
  return true;
}

/** For the companion, which must go on answering meanwhile. */
export async function refreshDirectoryGently(db: Database): Promise<void> {
  while (!refreshDirectory(db, { budgetMs: 50 })) await new Promise((resolve) => setImmediate(resolve));
}

function workUntil(db: Database, deadline: number): void {
  for (const doNext of STAGES) {
    while (doNext(db)) if (performance.now() > deadline) return;
  }
}

function isStale(db: Database): boolean {
  const row = db.get<{ stale: number }>(
    `SELECT EXISTS (SELECT 1 FROM domains WHERE needs_survey) OR EXISTS (SELECT 1 FROM page_summaries WHERE unread)
       OR EXISTS (SELECT 1 FROM claims WHERE dirty) OR EXISTS (SELECT 1 FROM domains WHERE needs_reputation)
       OR EXISTS (SELECT 1 FROM stale_cells) OR EXISTS (SELECT 1 FROM claims_to_rekey) AS stale`,
  );
  return row?.stale === 1;
}
