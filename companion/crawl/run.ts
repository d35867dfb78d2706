import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { isDiskFull } from '../failure.ts';
import { endRun, pauseForDisk } from './end-run.ts';
import { Coordinator } from './coordinator.ts';
import { withLease, type Lease } from '../runs/lease.ts';
import { politenessOfScripts } from './politeness/script-turns.ts';
import { readCrawl, setState } from './records.ts';
import { openRun, type RunOptions } from './state/run-state.ts';
import { loadAnalysisSetup } from './state/setup.ts';
import { PeriodicWork } from './periodic-work.ts';
import type { OpenVisitor } from './visits/visit.ts';

/** A crawl writes all over the frontier's indexes: a larger cache and rarer checkpoints halve the cost. */
const WHILE_CRAWLING = 'PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 6000';

/** Runs a crawl until it ends or must wait. Failed seeds, a full disk and a lost network show in its state. */
export async function runCrawl(
  db: Database,
  id: number,
  openVisitor: OpenVisitor,
  options: RunOptions = {},
): Promise<Crawl> {
  const pauseIfDiskFull = (error: unknown): Crawl => {
    if (!isDiskFull(error)) throw error;
    return pauseForDisk(db, id);
  };
  const crawlWith = async (lease: Lease): Promise<Crawl> => {
    db.exec(WHILE_CRAWLING);
    const crawl = readCrawl(db, id);
    const setup = await loadAnalysisSetup(db, crawl, options.steer !== undefined);
    const run = openRun(db, crawl, options);
    const periodicWork = new PeriodicWork(run);
    const politeness = politenessOfScripts(db, id, run.robots);
    const visitor = await openVisitor(crawl, setup, { ...politeness, onNotice: options.onNotice });
    const ending = await new Coordinator(run, visitor, lease)
      .drive(() => periodicWork.doWhatIsDue())
      .finally(() => visitor.close());
    await periodicWork.finish(ending === 'interrupted' || ending === 'halted');
    endRun(run, ending);
    return readCrawl(db, id);
  };
  const reopen = (): void => setState(db, id, 'running');
  // Caught inside the lease, so that the crawl never shows as interrupted; and outside, as taking it is a write.
  return withLease(db, { kind: 'crawl', id, reopen }, (lease) =>
    crawlWith(lease).catch(pauseIfDiskFull),
  ).catch(pauseIfDiskFull);
}
