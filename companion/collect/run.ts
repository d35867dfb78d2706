import type { Collection } from '../../core/protocol/collection.ts';
import { describeFailure } from '../failure.ts';
import { createCrawl } from '../crawl/create.ts';
import { withLease, type Lease } from '../runs/lease.ts';
import { findCrawl } from '../crawl/records.ts';
import { forgetFileRegion } from '../directory/file-regions.ts';
import { closeRegion } from '../directory/regions.ts';
import { loadProfile } from '../models/load-profiles.ts';
import { OpenSources } from './sources/open-sources.ts';
import type { Database } from '../store/database.ts';
import { locatePlace } from './locate-place.ts';
import { methodOf } from './methods.ts';
import { endRun, readCollection, readWork, reopenCollection, savePlan, type Progress } from './records.ts';
import { CrawlHalted, Rounds } from './rounds.ts';

interface RunOptions {
  signal: AbortSignal;
  onProgress?(progress: Progress): void;
  onNotice?(text: string): void;
}

const SAVE_EVERY_MS = 500;
/** A rate limit that lasts longer than this counts as the source's failure. */
const PATIENCE_MS = 130_000;
/** A region may have more lodgings on one portal than a plain crawl takes of one pattern. */
const PATTERN_BUDGET = 2000;

/** Runs a collection, new or begun, until it ends or is stopped. A failure is its result, and is not thrown. */
export async function runCollection(db: Database, id: number, options: RunOptions): Promise<Collection> {
  const reopen = (): void => reopenCollection(db, id);
  await withLease(db, { kind: 'collection', id, reopen }, (lease) => runLeased(db, id, lease, options));
  return readCollection(db, id);
}

async function runLeased(db: Database, id: number, lease: Lease, options: RunOptions): Promise<void> {
  const { plan, progress } = readWork(db, id);
  progress.message = null;
  const stop = new AbortController();
  const signal = AbortSignal.any([options.signal, stop.signal]);
  const saving = setInterval(() => {
    try {
      if (lease.save('progress', progress) !== 'running') stop.abort();
    } catch (error) {
      // A write that fails, as on a full disk, stops the run like the user's own stop.
      progress.message = describeFailure(error);
      stop.abort();
    }
    options.onProgress?.(progress);
  }, SAVE_EVERY_MS);

  let state: Collection['state'] = 'done';
  try {
    await collect(db, id, progress, signal, options.onNotice ?? (() => {}));
  } catch (error) {
    if (!signal.aborted) progress.message = describeFailure(error) || null;
    state = signal.aborted ? 'interrupted' : stateAfter(error);
  }
  clearInterval(saving);
  closeRegion(db, plan.region);
  endRun(db, id, lease.token, state, progress);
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
  const { delayMs, fileDelayMs, maxPages, queue, sources } = plan;
  const profile = loadProfile(plan.profile);
  const politeness = { delayMs, fileDelayMs, longestWaitMs: PATIENCE_MS, signal, onNotice };
  const openSources = new OpenSources(db, sources, { ...politeness, reports: progress.sources });
  progress.sources = openSources.reports;
  const locators =
    sources.locators && new OpenSources(db, { addresses: sources.locators, files: [] }, politeness);
  await locatePlace(plan, locators ?? openSources, onNotice);

  const settings = {
    profile: plan.profile,
    country: plan.country,
    delayMs,
    maxPages,
    queue,
    render: plan.render,
    patternBudget: PATTERN_BUDGET,
  };
  if (!knownCrawl) forgetFileRegion(db, plan.region);
  const crawlId =
    (knownCrawl && findCrawl(db, knownCrawl)?.id) || createCrawl(db, settings, { steered: true, profile });
  savePlan(db, id, plan, crawlId);

  const parts = { db, collectionId: id, crawlId, plan, profile, openSources, signal, onNotice };
  await new Rounds(parts, methodOf(parts, progress), progress).run();
}
