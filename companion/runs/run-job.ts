import { fork } from 'node:child_process';
import { UserError } from '../../core/errors.ts';
import { builtEntry } from '../paths.ts';
import type { Database } from '../store/database.ts';
import type { JobInput, JobMessage, JobName, JobOutput, JobRequest, Report } from '../daemon/jobs.ts';

const STOP_GRACE_MS = 10_000;

interface JobOptions {
  signal?: AbortSignal;
  report?: Report;
  onNotice?(text: string): void;
}

/** Runs heavy work in a process of its own: the companion stays quick, and gets all the memory back. */
export function runJob<Name extends JobName>(
  db: Database,
  name: Name,
  input: JobInput<Name>,
  { signal, report, onNotice }: JobOptions = {},
): Promise<JobOutput<Name>> {
  const databaseFile = db.get<{ file: string }>('SELECT file FROM pragma_database_list')?.file ?? '';
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = fork(builtEntry('job'), { execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const stop = (): void => {
      child.kill('SIGTERM');
      setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS).unref();
    };
    signal?.addEventListener('abort', stop);
    child.on('message', (message: JobMessage) => {
      if (message.kind === 'done') resolve(message.output as JobOutput<Name>);
      else if (message.kind === 'failed')
        reject(new (message.isUserError ? UserError : Error)(message.message));
      else return (message.kind === 'notice' ? onNotice : report)?.(message.message);
      child.disconnect();
    });
    child.on('error', reject);
    child.on('exit', (code, killer) => {
      signal?.removeEventListener('abort', stop);
      reject(new Error(`The process for "${name}" ended early (${killer ?? code}).`));
    });
    child.send({ databaseFile, name, input } satisfies JobRequest);
  });
}
