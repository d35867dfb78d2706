import { recheckDue } from '../collect/recheck-task.ts';
import { resumeCollectionsInBackground } from '../collect/resume.ts';
import type { CompanionContext } from '../context.ts';
import { resumeCrawls, runDueRecrawls } from '../crawl/background.ts';
import { evictPages } from '../pages/evict.ts';
import { describeFailure } from '../failure.ts';
import { refitStaleModels } from '../models/refit.ts';
import { readSettings } from '../store/meta.ts';
import { storedBytes } from '../store/size.ts';

type Chore = (context: CompanionContext) => unknown;

const refitModels: Chore = ({ db, runTask }) =>
  runTask('refitting models', (signal) => refitStaleModels(db, signal));

const keepWithinBudget: Chore = ({ db, log }) => {
  const budget = readSettings(db).storageBudgetMb * 2 ** 20;
  // The file's size is known at once, while adding up the pages reads them all.
  const evicted = storedBytes(db) > budget ? evictPages(db, budget) : 0;
  if (evicted > 0) log(`Evicted ${evicted} stored pages to stay within the budget`);
};

// Each chore first asks the database whether anything is due, and loads its code only then.
const SCHEDULE: { everyMinutes: number; chores: Chore[] }[] = [
  { everyMinutes: 1, chores: [runDueRecrawls, refitModels, keepWithinBudget] },
  // Finding the entries that are due reads the whole directory.
  { everyMinutes: 60, chores: [recheckDue] },
];

function runEach(chores: Chore[], context: CompanionContext): void {
  for (const chore of chores) {
    new Promise((resolve) => resolve(chore(context))).catch((error: unknown) =>
      context.log(`${chore.name} failed: ${describeFailure(error)}`),
    );
  }
}

export function resumeWork(context: CompanionContext): void {
  runEach([resumeCrawls, resumeCollectionsInBackground], context);
}

/** Runs every chore now and then on its schedule. Returns the way to stop. */
export function scheduleChores(context: CompanionContext): () => void {
  const timers = SCHEDULE.map(({ everyMinutes, chores }) => {
    runEach(chores, context);
    return setInterval(() => runEach(chores, context), everyMinutes * 60_000);
  });
  return () => timers.forEach(clearInterval);
}
