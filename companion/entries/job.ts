import { UserError } from '../../core/errors.ts';
import * as collectJobs from '../collect/jobs.ts';
import { runKinds } from '../daemon/run-kinds.ts';
import { describeFailure } from '../failure.ts';
import * as learnJobs from '../learn/jobs.ts';
import { refitJob } from '../models/refit.ts';
import type { Job, JobMessage, JobRequest } from '../runs/job.ts';
import { openDatabase } from '../store/open.ts';

const JOBS: Job<unknown, unknown>[] = [
  ...Object.values(runKinds).map(({ job }) => job),
  ...Object.values({ ...collectJobs, ...learnJobs, refitJob }),
];

const REPORT_GAP_MS = 200;
let reportedAt = 0;

const send = (message: JobMessage): void => void process.send?.(message);
const onNotice = (message: string): void => send({ kind: 'notice', message });

function report(message: string): void {
  if (Date.now() - reportedAt < REPORT_GAP_MS) return;
  reportedAt = Date.now();
  send({ kind: 'progress', message });
}

const stopping = new AbortController();

/** Ctrl-C and service managers signal this process as well as its parent, so a second signal means no more. */
function stopSignal(): AbortSignal {
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => stopping.abort());
  send({ kind: 'stoppable' });
  return stopping.signal;
}

process.on('disconnect', () => process.exit());
process.on('message', async (request: JobRequest) => {
  if (request === 'stop') return stopping.abort();
  const { home, name, input } = request;
  try {
    const job = JOBS.find((each) => each.name === name);
    if (!job) throw new Error(`The job "${name}" is not listed in entries/job.ts.`);
    const db = openDatabase(home);
    const output = await job.work(input, { db, report, onNotice, stopSignal }).finally(() => db.close());
    send({ kind: 'done', output });
  } catch (error) {
    send({ kind: 'failed', message: describeFailure(error), isUserError: error instanceof UserError });
  }
});
