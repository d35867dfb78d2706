import { messageOf, UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
import type { RouteResponse } from '../../core/protocol/routes/api.ts';
import type { CompanionContext } from '../runs/context.ts';
import { runJob } from '../runs/job.ts';
import type { Database } from '../store/database.ts';
import { readSettings } from '../store/meta.ts';
import { perStore } from '../store/per-store.ts';
import { recheckJob } from './jobs.ts';
import type { RecheckChoice } from './recheck-choice.ts';
import { uncheckedEntries } from './recheck-log.ts';

type RecheckProgress = RouteResponse<'collections/recheck-progress'>;

const DAY_MS = 24 * 3_600_000;
const MOST_AT_ONCE = 500;
const MOST_LISTED = 100;

const NOTHING_YET = { total: 0, checked: 0, changed: 0, unreachable: 0, problem: null };

const latest = perStore((): RecheckProgress => ({ running: false, ...NOTHING_YET }));

export const recheckProgress = (db: Database): RecheckProgress => ({
  ...latest(db),
  unchecked: uncheckedEntries(db, MOST_LISTED),
});

/**
 * Entries with a site, or one that has gone, last checked over `days` ago. One that could not be checked is
 * tried daily, and less often the longer that lasts.
 */
export function dueEntries(db: Database, days: number, limit = -1): string[] {
  const rows = db.all<{ id: string }>(
    `SELECT id FROM establishments
     WHERE NOT hidden AND body ->> 'checkedAt' < ?
       AND (body ->> 'officialUrl' IS NOT NULL OR instr(body, '"role":"gone"'))
       AND id NOT IN (SELECT id FROM entry_checks WHERE tried_at + coalesce(tried_at - failing_since, 0) / 8 > ?)
     ORDER BY body ->> 'checkedAt' LIMIT ?`,
    new Date(Date.now() - days * DAY_MS).toISOString(),
    Date.now() - DAY_MS,
    limit,
  );
  return rows.map(({ id }) => id);
}

/** For the companion's schedule. */
export async function recheckDue(context: CompanionContext): Promise<void> {
  const { recheckDays } = readSettings(context.db);
  const ids =
    recheckDays > 0 && !latest(context.db).running ? dueEntries(context.db, recheckDays, MOST_AT_ONCE) : [];
  if (ids.length > 0) await startRecheck(context, { ids });
}

/** Returns how many entries are being rechecked. */
export async function startRecheck(
  { db, log, runner }: CompanionContext,
  choice: RecheckChoice,
): Promise<number> {
  const { entriesToRecheck } = await import('./recheck-choice.ts');
  if (latest(db).running) throw new UserError(collectProblem('rechecking'));
  const ids = entriesToRecheck(db, choice).map(({ id }) => id);
  runner.startTask('recheck', async (signal) => {
    const progress: RecheckProgress = Object.assign(latest(db), NOTHING_YET, {
      running: true,
      total: ids.length,
    });
    try {
      const report = (checked: string): void => void (progress.checked = Number(checked));
      Object.assign(progress, await runJob(db, recheckJob, { ids }, { signal, report }));
      log(`rechecked ${progress.checked} entries; ${progress.changed} changed`);
    } catch (error) {
      progress.problem = messageOf(error);
      throw error;
    } finally {
      progress.running = false;
    }
  });
  return ids.length;
}
