import { recheckDue } from '../collect/recheck-task.ts';
import type { CompanionContext } from '../runs/context.ts';
import { runDueRecrawls } from '../crawl/schedule.ts';
import { evictPages } from '../pages/evict.ts';
import { describeFailure } from '../failure.ts';
import { refitSoon } from '../models/refit.ts';
import { isDirectoryUpgrading, readSettings } from '../store/meta.ts';
import { storedBytes } from '../store/size.ts';

type Check = (context: CompanionContext) => unknown;

const keepWithinBudget: Check = ({ db, log }) => {
  const budget = readSettings(db).storageBudgetMb * 2 ** 20;
  // The file's size is known at once, while adding up the pages reads them all.
  const evicted = storedBytes(db) > budget ? evictPages(db, budget) : 0;
  if (evicted > 0) log(`Evicted ${evicted} stored pages to stay within the budget`);
};

const finishUpgrade: Check = async ({ db }) => {
  if (isDirectoryUpgrading(db)) await (await import('../directory/refresh.ts')).refreshDirectoryGently(db);
};

// Each check first asks the database whether anything is due, and loads its code only then.
const SCHEDULE: { everyMinutes: number; checks: Check[] }[] = [
  { everyMinutes: 1, checks: [finishUpgrade, runDueRecrawls, refitSoon, keepWithinBudget] },
  // Finding the entries that are due reads the whole directory.
  { everyMinutes: 60, checks: [recheckDue] },
];

function runEach(checks: Check[], context: CompanionContext): void {
  for (const check of checks) {
    new Promise((resolve) => resolve(check(context))).catch((error: unknown) =>
      context.log(`${check.name} failed: ${describeFailure(error)}`),
    );
  }
}

/** Runs every check now and then on its schedule. Returns the way to stop. */
export function startSchedule(context: CompanionContext): () => void {
  const timers = SCHEDULE.map(({ everyMinutes, checks }) => {
    runEach(checks, context);
    return setInterval(() => runEach(checks, context), everyMinutes * 60_000);
  });
  return () => timers.forEach(clearInterval);
}
