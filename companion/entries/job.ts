import { dirname } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { describeFailure } from '../failure.ts';
import { jobs, type JobContext, type JobMessage, type JobRequest } from '../daemon/jobs.ts';
import { openDatabase } from '../store/open.ts';

const REPORT_GAP_MS = 200;
let reportedAt = 0;

const send = (message: JobMessage): void => void process.send?.(message);
const onNotice = (message: string): void => send({ kind: 'notice', message });

function report(message: string): void {
  if (Date.now() - reportedAt < REPORT_GAP_MS) return;
  reportedAt = Date.now();
  send({ kind: 'progress', message });
}

/** Ctrl-C and service managers signal this process as well as its parent, so a second signal means no more. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => controller.abort());
  return controller.signal;
}

process.on('disconnect', () => process.exit());
process.on('message', async ({ databaseFile, name, input }: JobRequest) => {
  try {
    const db = openDatabase(dirname(databaseFile));
    const job = jobs[name] as (input: unknown, context: JobContext) => Promise<unknown>;
    send({
      kind: 'done',
      output: await job(input, { db, report, onNotice, stopSignal }).finally(() => db.close()),
    });
  } catch (error) {
    send({ kind: 'failed', message: describeFailure(error), isUserError: error instanceof UserError });
  }
});
