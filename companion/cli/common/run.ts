import { isCompanionOutdated } from '../../daemon/presence.ts';
import { dataHome } from '../../paths.ts';
import type { Database } from '../../store/database.ts';
import { openDatabase } from '../../store/open.ts';
import { note } from './output.ts';

export async function withDatabase<Result>(
  work: (db: Database) => Result | Promise<Result>,
): Promise<Result> {
  const home = dataHome();
  if (isCompanionOutdated(home)) {
    note('Restarting the companion, which has run since before Noren was updated.');
    await (await import('../../daemon/client.ts')).ensureCompanion(home);
  }
  const db = openDatabase(home);
  try {
    return await work(db);
  } finally {
    db.close();
  }
}

/** Fires on the first Ctrl-C or SIGTERM, so that work can stop cleanly. A second one ends the process. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    process.on(name, () => (controller.signal.aborted ? process.exit(130) : controller.abort()));
  }
  return controller.signal;
}
