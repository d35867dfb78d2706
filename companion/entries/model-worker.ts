import { dirname } from 'node:path';
import { messageOf, UserError } from '../../core/errors.ts';
import { doJob } from '../learn/jobs.ts';
import type { JobMessage, JobRequest } from '../learn/run-job.ts';
import { openDatabase } from '../store/open.ts';

const REPORT_GAP_MS = 200;
let reportedAt = 0;

const send = (message: JobMessage): void => void process.send?.(message);

function report(message: string): void {
  if (Date.now() - reportedAt < REPORT_GAP_MS) return;
  reportedAt = Date.now();
  send({ kind: 'progress', message });
}

process.on('disconnect', () => process.exit());
process.on('message', async (request: JobRequest) => {
  try {
    const db = openDatabase(dirname(request.databaseFile));
    send({ kind: 'done', output: await doJob(db, request, report).finally(() => db.close()) });
  } catch (error) {
    send({ kind: 'failed', message: messageOf(error), isUserError: error instanceof UserError });
  }
});
