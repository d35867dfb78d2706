import { once } from 'node:events';
import { Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { AnalysisSetup } from '../crawl/visits/analysis.ts';
import { fromJsonForm, toJsonForm } from '../pages/packing.ts';
import { briefly, connect, shownAddress } from './connect.ts';
import { takeHost } from './host-turn.ts';
import { keys, LEFTOVER_MS, VISITS_QUEUE, type JobResult, type VisitJob } from './protocol.ts';
import { Visitors } from './visitors.ts';

/** A dead worker's lock lapses, and two checks later its jobs run again: within about 9 s in all. */
const TAKEOVER = { lockDuration: 5000, stalledInterval: 2000, maxStalledCount: 2 };
const STOP_GRACE_MS = 5000;

export interface WorkOptions {
  concurrency: number;
  signal: AbortSignal;
  onNotice(text: string): void;
  onVisit(): void;
}

/** Fetches and reads pages for whatever crawls use the queue, until the signal fires. */
export async function work(
  address: string,
  { concurrency, signal, onNotice, onVisit }: WorkOptions,
): Promise<void> {
  const redis = await connect(address, onNotice);
  const fetchSetup = async (hash: string): Promise<AnalysisSetup> => {
    const json = await redis.get(keys.setup(hash));
    if (json === null) throw new Error("the crawl's models are no longer in Redis");
    return JSON.parse(json) as AnalysisSetup;
  };
  const visitors = new Visitors(fetchSetup, { onNotice, takeTurn: (...turn) => takeHost(redis, ...turn) });
  const worker = new Worker<VisitJob>(
    VISITS_QUEUE,
    async ({ data }) => {
      if (await doJob(redis, visitors, data)) onVisit();
    },
    { connection: redis, concurrency, ...TAKEOVER, runRetryDelay: 1000 },
  );
  // A lost connection is told by `connect`, and a lost job is sent again by its coordinator.
  worker.on('error', () => {});
  worker.on('failed', (job, error) => onNotice(`${job?.data.visit.url}: ${error.message}`));
  await worker.waitUntilReady();
  onNotice(`Working for ${shownAddress(address)}, ${concurrency} pages at a time.`);
  if (!signal.aborted) await once(signal, 'abort');
  await briefly(worker.close(), STOP_GRACE_MS);
  redis.disconnect();
}

/** False when the job was no longer wanted. */
async function doJob(
  redis: Redis,
  visitors: Visitors,
  { id, crawl, setup, visit }: VisitJob,
): Promise<boolean> {
  const isWanted = (): Promise<number> => redis.sismember(keys.wanted(crawl), id);
  if (!(await isWanted())) return false;
  return visitors.use(setup, async (visitor) => {
    const giveBack = await takeHost(redis, new URL(visit.url).host, visit.gapMs);
    try {
      // While this one waited for the host, another worker may have finished the same job.
      if (!(await isWanted())) return false;
      const stored = visit.stored && fromJsonForm(visit.stored);
      const result = await visitor.visit({ ...visit, stored }, giveBack);
      const jobResult: JobResult = { id, result: result.kind === 'page' ? toJsonForm(result) : result };
      giveBack();
      const results = keys.results(crawl);
      await redis
        .multi()
        .srem(keys.wanted(crawl), id)
        .rpush(results, JSON.stringify(jobResult))
        .pexpire(results, LEFTOVER_MS)
        .exec();
      return true;
    } finally {
      giveBack();
    }
  });
}
