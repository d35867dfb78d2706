import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Database } from '../store/database.ts';
import { closeRun, isDiskFull, pauseForDisk } from './closing.ts';
import { Coordinator, type Ending } from './coordinator.ts';
import { claimCrawl, dropClaim, keepClaim } from '../runs/lease.ts';
import { readCrawl } from './records.ts';
import { openRun, type RunOptions } from './state/run-state.ts';
import { loadAnalysisSetup } from './state/setup.ts';
import { Upkeep } from './upkeep.ts';
import { chooseVisitor } from './choose-visitor.ts';

const HEARTBEAT_MS = 10_000;
/** A crawl writes all over the frontier's indexes: a larger cache and rarer checkpoints halve the cost. */
const WHILE_CRAWLING = 'PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 6000';

/** Runs a crawl until it ends or must wait. Failed seeds, a full disk and a lost network show in its state. */
export async function runCrawl(db: Database, id: number, options: RunOptions = {}): Promise<Crawl> {
  let token = '';
  // Steps keep the heartbeat too, but there are none while a model is fitted or the directory is finished.
  const heartbeat = setInterval(() => keepClaim(db, token), HEARTBEAT_MS);
  try {
    token = claimCrawl(db, id);
    db.exec(WHILE_CRAWLING);
    await runClaimed(db, readCrawl(db, id), token, options);
    return readCrawl(db, id);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    return pauseForDisk(db, id);
  } finally {
    clearInterval(heartbeat);
    dropClaim(db, token);
  }
}

async function runClaimed(db: Database, crawl: Crawl, token: string, options: RunOptions): Promise<void> {
  const setup = await loadAnalysisSetup(db, crawl, options.steer !== undefined);
  const run = openRun(db, crawl, options);
  const upkeep = new Upkeep(run);
  const visitor = await chooseVisitor(crawl, setup, options.onNotice);
  let ending: Ending;
  try {
    ending = await new Coordinator(run, visitor, token).drive(() => upkeep.doWhatIsDue());
  } finally {
    await visitor.close();
  }
  await upkeep.finish(ending === 'interrupted' || ending === 'recalled');
  closeRun(run, ending);
}
