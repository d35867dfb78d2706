import { messageOf, UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import type { SettingChanges } from '../../core/learn/presets.ts';
import { selectorsOf } from '../../core/learn/common/zones.ts';
import { foldToAscii } from '../../core/page/fold.ts';
import type { Database } from '../store/database.ts';
import { readDefinition, saveDefinition } from '../models/definitions.ts';
import { fitIfStale } from '../models/fit.ts';
import type { InputOptions } from '../inputs/pages/page.ts';
import { readLabelledPages } from './read-pages.ts';
import type { PackedLabel } from '../models/labels.ts';
import { renamerOf } from '../models/renames.ts';
import { changedDefinition } from './manage.ts';
import { pageLabel, saveNewLabels } from './new-labels.ts';
import type { Report } from '../runs/job.ts';
import { countOf, describeModel } from './summary.ts';

export interface TrainOptions extends InputOptions {
  changes?: SettingChanges;
  report: Report;
}

/** Adds the files' pages to a model as labels, all or nothing, and refits it. Returns a summary. */
export async function train(
  db: Database,
  model: string,
  paths: string[],
  options: TrainOptions,
): Promise<string> {
  const changes = options.changes ?? {};
  const selectors = selectorsOf((await changedDefinition(db, model, changes)).settings);
  const currentName = renamerOf(db, model, options.warn);
  const labels = new Map<string, PackedLabel>();
  for await (const { place, className, ...content } of readLabelledPages(db, paths, {
    ...options,
    selectors,
  })) {
    try {
      const label = pageLabel(model, currentName(className), content);
      labels.set(label.id, label);
    } catch (error) {
      throw new UserError(`${place}: ${messageOf(error)}`);
    }
    options.report(modelProblem('reading', { count: labels.size }));
  }
  const definition = await changedDefinition(db, model, changes);
  db.transaction(() => {
    saveDefinition(db, definition);
    saveNewLabels(db, model, [...labels.values()]);
  });
  await fitIfStale(db, model, options.report);
  warnOfTwins(readDefinition(db, model).classes, options.warn);
  return `Learned ${countOf(labels.size, 'page')}. ${describeModel(db, model)}`;
}

/** "Spor" beside "spor" is more likely a slip than two classes, but only the user can tell. */
function warnOfTwins(classes: string[], warn: Report): void {
  const bySpelling = new Map<string, string>();
  for (const className of classes) {
    const spelling = foldToAscii(className).replace(/[\s.]/g, '');
    const twin = bySpelling.get(spelling);
    if (twin) warn(modelProblem('twinClasses', { one: twin, other: className }));
    bySpelling.set(spelling, className);
  }
}
