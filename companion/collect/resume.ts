import type { CompanionContext } from '../context.ts';
import { runJob } from '../runs/run-job.ts';
import { interruptedCollections } from './records.ts';

export function resumeCollectionsInBackground(context: CompanionContext): void {
  for (const id of interruptedCollections(context.db)) runInBackground(context, id);
}

export function runInBackground({ db, log, runTask }: CompanionContext, id: number): void {
  const onNotice = (text: string): void => log(`collection ${id}: ${text}`);
  runTask(`collection ${id}`, async (signal) => {
    const { state, message } = await runJob(db, 'collect', { id }, { signal, onNotice });
    onNotice([state, message].filter(Boolean).join(': '));
  });
}
