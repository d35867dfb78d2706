import type { Collection } from '../../core/protocol/collection.ts';
import type { CompanionContext } from '../context.ts';
import type { Database } from '../store/database.ts';
import { interruptedCollections } from './records.ts';
import type { RunOptions } from './run.ts';

/** Finishes the interrupted collections, one after another. */
export async function resumeCollections(db: Database, options: RunOptions): Promise<Collection[]> {
  const ended: Collection[] = [];
  for (const id of interruptedCollections(db)) {
    const { runCollection } = await import('./run.ts');
    const isStillWaiting = !options.signal.aborted && interruptedCollections(db).includes(id);
    if (isStillWaiting) ended.push(await runCollection(db, id, options));
  }
  return ended;
}

export function resumeCollectionsInBackground(context: CompanionContext): void {
  for (const id of interruptedCollections(context.db)) void runInBackground(context, id);
}

/** Resolves once the collection shows as running. */
export async function runInBackground(context: CompanionContext, id: number): Promise<void> {
  const { runCollection } = await import('./run.ts');
  context.runTask(`collection ${id}`, async (signal) => {
    const onNotice = (text: string): void => context.log(`collection ${id}: ${text}`);
    const { state, message } = await runCollection(context.db, id, { signal, onNotice });
    onNotice([state, message].filter(Boolean).join(': '));
  });
}
