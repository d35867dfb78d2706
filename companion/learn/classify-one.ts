import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { loadClassifier } from '../../core/learn/classifier.ts';
import type { Prediction } from '../../core/protocol/model.ts';
import type { Database } from '../store/database.ts';
import { requireTrained } from './evaluation.ts';
import { getPage } from './get-pages.ts';
import { contentOf } from './read-pages.ts';
import { freshModel } from '../models/refit.ts';

/** Classifies `text`, or else the page at `url`. */
export async function classifyOne(
  db: Database,
  { model, url = '', text }: { model: string; url?: string; text?: string },
): Promise<Prediction> {
  if (!text && !url) throw new UserError(modelProblem('nothingToClassify'));
  const snapshot = requireTrained(await freshModel(db, model));
  const { page } = await contentOf(text ? { url, text } : await getPage(db, url), snapshot.selectors);
  return loadClassifier(snapshot).predict(page);
}
