import { spawn } from 'node:child_process';
import { UserError } from '../../core/errors.ts';
import { companionProblem } from '../../core/messages/english.ts';
import { builtEntry, stableNode } from '../paths.ts';
import type { Database } from '../store/database.ts';
import { homeOf } from '../store/open.ts';

const STOP_GRACE_MS = 10_000;

/** Tells how far the work has come. Call it freely: reports that come too fast are dropped. */
export type Report = (message: string) => void;

export interface JobContext {
  db: Database;
  report: Report;
  onNotice(text: string): void;
  /** A job that asks for the signal is given time to stop cleanly. Any other is simply ended. */
  stopSignal(): AbortSignal;
}

/** Heavy work, listed in `entries/job.ts`. `work` imports its code itself, so only the job's process loads it. */
export interface Job<Input, Output> {
  name: string;
  work(input: Input, context: JobContext): Promise<Output>;
}

export const defineJob = <Input, Output>(
  name: string,
  work: Job<Input, Output>['work'],
): Job<Input, Output> => ({ name, work });

/** Stopping is asked by message, because on Windows every signal kills. */
export type JobRequest = { home: string; name: string; input: unknown } | 'stop';

export type JobMessage =
  | { kind: 'progress' | 'notice'; message: string }
  | { kind: 'stoppable' }
  | { kind: 'done'; output: unknown }
  | { kind: 'failed'; message: string; isUserError: boolean };

interface JobOptions {
  signal?: AbortSignal;
  report?: Report;
  onNotice?(text: string): void;
}

/** Runs a job in a process of its own: the companion stays quick, and gets all the memory back. */
export function runJob<Input, Output>(
  db: Database,
  { name }: Job<Input, Output>,
  input: NoInfer<Input>,
  { signal, report, onNotice }: JobOptions = {},
): Promise<Output> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const child = spawn(stableNode(), [builtEntry('job')], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    });
    let isStoppable = false;
    const stop = (): void => {
      if (isStoppable && child.connected) child.send('stop' satisfies JobRequest);
      else child.kill();
      setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS).unref();
    };
    signal?.addEventListener('abort', stop);
    child.on('message', (message: JobMessage) => {
      if (message.kind === 'stoppable') return void (isStoppable = true);
      if (message.kind === 'done') resolve(message.output as Output);
      else if (message.kind === 'failed')
        reject(new (message.isUserError ? UserError : Error)(message.message));
      else return (message.kind === 'notice' ? onNotice : report)?.(message.message);
      child.disconnect();
    });
    child.on('error', reject);
    child.on('exit', (code, killer) => {
      signal?.removeEventListener('abort', stop);
      reject(new Error(companionProblem('jobEnded', { name, code: killer ?? code })));
    });
    child.send({ home: homeOf(db), name, input } satisfies JobRequest);
  });
}
