import type { CompanionContext } from '../context.ts';
import { interruptedCollections } from './records.ts';

export function resumeCollectionsInBackground(context: CompanionContext): void {
  for (const id of interruptedCollections(context.db)) runInBackground(context, id);
}

/** The crawler is loaded inside the task, so that an idle companion does without it. */
export function runInBackground({ db, log, runTask }: CompanionContext, id: number): void {
  const onNotice = (text: string): void => log(`collection ${id}: ${text}`);
  runTask(`collection ${id}`, async (signal) => {
    const { runCollection } = await import('./run.ts');
    const { state, message } = await runCollection(db, id, { signal, onNotice });
    onNotice([state, message].filter(Boolean).join(': '));
  });
}
