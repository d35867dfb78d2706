import { fork } from 'node:child_process';
import { UserError } from '../../core/errors.ts';
import type { Evaluation } from '../../core/protocol/model.ts';
import type { Suggestion, Training, Upload } from '../../core/protocol/routes/models.ts';
import { builtEntry } from '../paths.ts';
import type { Database } from '../store/database.ts';

export type Report = (message: string) => void;

/** The work that `entries/model-worker.ts` does. */
export interface Jobs {
  refit: { input: { model: string }; output: void };
  train: { input: { model: string; files: Upload[]; className?: string }; output: Training };
  evaluate: { input: { model: string; folds: number }; output: { evaluation: Evaluation; html: string } };
  suggest: { input: { model: string; limit: number }; output: Suggestion[] };
  export: { input: { model: string; withLabels: boolean }; output: string };
  import: { input: { text: string; model?: string; replace: boolean }; output: string };
}

export interface JobRequest<Name extends keyof Jobs = keyof Jobs> {
  databaseFile: string;
  name: Name;
  input: Jobs[Name]['input'];
}

export type JobMessage =
  | { kind: 'progress'; message: string }
  | { kind: 'done'; output: unknown }
  | { kind: 'failed'; message: string; isUserError: boolean };

/** Runs heavy work in a process of its own: the companion stays quick, and gets all the memory back. */
export function runJob<Name extends keyof Jobs>(
  db: Database,
  name: Name,
  input: Jobs[Name]['input'],
  { signal, report }: { signal?: AbortSignal; report?: Report } = {},
): Promise<Jobs[Name]['output']> {
  const databaseFile = db.get<{ file: string }>('SELECT file FROM pragma_database_list')?.file ?? '';
  return new Promise((resolve, reject) => {
    const worker = fork(builtEntry('model-worker'), {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      signal,
    });
    worker.on('message', (message: JobMessage) => {
      if (message.kind === 'progress') return report?.(message.message);
      worker.disconnect();
      if (message.kind === 'done') resolve(message.output as Jobs[Name]['output']);
      else reject(message.isUserError ? new UserError(message.message) : new Error(message.message));
    });
    worker.on('error', reject);
    worker.on('exit', (code, killer) =>
      reject(new Error(`The model worker ended early (${killer ?? code}).`)),
    );
    worker.send({ databaseFile, name, input } satisfies JobRequest<Name>);
  });
}
