import { messageOf } from '../../core/errors.ts';
import type { Collection } from '../../core/protocol/collection.ts';
import { createCrawl } from '../crawl/create.ts';
import { dropClaim } from '../runs/lease.ts';
import { findCrawl } from '../crawl/records.ts';
import { closeRegion } from '../directory/regions.ts';
import { loadProfile } from '../models/load-profiles.ts';
import { OpenSources } from './sources/open-sources.ts';
import type { Database } from '../store/database.ts';
import { locatePlace } from './source-queries.ts';
import { methodOf } from './methods.ts';
import {
  claimCollection,
  endRun,
  readCollection,
  readWork,
  savePlan,
  saveProgress,
  type Progress,
} from './records.ts';
import { CrawlHalted, Rounds } from './rounds.ts';

interface RunOptions {
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
  onNotice?(text: string): void;
}

const HEARTBEAT_MS = 500;
/** A rate limit that lasts longer than this counts as the source's failure. */
const PATIENCE_MS = 130_000;
/** A region may have more lodgings on one portal than a plain crawl takes of one pattern. */
const PATTERN_BUDGET = 2000;

/** Runs a collection, new or begun, until it ends or is stopped. A failure is its result, and is not thrown. */
export async function runCollection(db: Database, id: number, options: RunOptions): Promise<Collection> {
  const token = claimCollection(db, id);
  const { plan, progress } = readWork(db, id);
  progress.message = null;
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const heartbeat = setInterval(() => {
    if (!beat(db, id, token, progress)) stop.abort();
    options.onProgress?.(progress);
  }, HEARTBEAT_MS);

  let state: Collection['state'] = 'done';
  try {
    await collect(db, id, progress, signal, options.onNotice ?? (() => {}));
  } catch (error) {
    if (!signal.aborted) progress.message = messageOf(error) || null;
    state = signal.aborted ? 'interrupted' : stateAfter(error);
  }
  try {
    closeRegion(db, plan.region);
    endRun(db, id, token, state, progress);
  } finally {
    clearInterval(heartbeat);
    dropClaim(db, token);
  }
  return readCollection(db, id);
}

/** A write that fails, as on a full disk, stops the run like the user's own stop. */
function beat(db: Database, id: number, token: string, progress: Progress): boolean {
  try {
    return saveProgress(db, id, token, progress);
  } catch (error) {
    progress.message = messageOf(error);
    return false;
  }
}

function stateAfter(error: unknown): Collection['state'] {
  if (!(error instanceof CrawlHalted)) return 'failed';
  return error.message ? 'interrupted' : 'stopped';
}

async function collect(
  db: Database,
  id: number,
  progress: Progress,
  signal: AbortSignal,
  onNotice: (text: string) => void,
): Promise<void> {
  const { plan, crawlId: knownCrawl } = readWork(db, id);
  const { delayMs, maxPages, queue } = plan;
  const profile = loadProfile(plan.profile);
  const manners = { delayMs, patienceMs: PATIENCE_MS, signal };
  const openSources = new OpenSources(db, plan.sources, { ...manners, onNotice, reports: progress.sources });
  progress.sources = openSources.reports;
  await locatePlace(plan, openSources, onNotice);

  const settings = {
    profile: plan.profile,
    country: plan.country,
    delayMs,
    maxPages,
    queue,
    patternBudget: PATTERN_BUDGET,
  };
  const crawlId =
    (knownCrawl && findCrawl(db, knownCrawl)?.id) || createCrawl(db, settings, { steered: true, profile });
  savePlan(db, id, plan, crawlId);

  const parts = { db, collectionId: id, crawlId, plan, profile, openSources, signal, onNotice };
  await new Rounds(parts, methodOf(parts, progress), progress).run();
}
