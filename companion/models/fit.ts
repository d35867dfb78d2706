import { fitClassifier } from '../../core/learn/classifier.ts';
import type { Example, Examples } from '../../core/learn/example.ts';
import { distinct } from '../../core/lists.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { LODGING_MODEL } from '../../core/protocol/label.ts';
import type { Database } from '../store/database.ts';
import { currentRevision } from '../store/meta.ts';
import { readDefinition, staleModels } from './definitions.ts';
import { selfTaughtLessons, trainingExamples } from './examples.ts';
import { findSnapshot, saveFit } from './models.ts';
import type { Report } from '../runs/job.ts';

/** Refits a model in this thread, if it is stale. That can take seconds: the companion uses `refit.ts`. */
export async function fitIfStale(db: Database, name: string, report: Report = () => {}): Promise<void> {
  const asOf = currentRevision(db);
  if (!staleModels(db).includes(name)) return;
  const lessons = await selfTaughtLessons(db, name);
  const base = findSnapshot(db, name, 'base');
  const siteText = distinct([...(base?.siteText ?? []), ...lessons.siteText]);
  const examples = counted(trainingExamples(db, name, lessons), (pages) =>
    report(modelProblem('learning', { count: pages })),
  );
  const classifier = await fitClassifier({ ...readDefinition(db, name), siteText }, examples, base);
  saveFit(db, classifier.snapshot(), asOf);
  // Lodging labels are evidence too, and the directory must follow an undo or a training file.
  if (name === LODGING_MODEL) await (await import('../directory/refresh.ts')).refreshDirectoryGently(db);
}

export async function* counted(
  examples: Examples,
  onCount: (count: number) => void,
): AsyncGenerator<Example> {
  let count = 0;
  for await (const example of examples) {
    onCount(++count);
    yield example;
  }
}
