import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { modelProblem } from '../../core/messages/english.ts';
import { loadClassifier } from '../../core/learn/classifier.ts';
import { LabelSchema, LODGING_MODEL } from '../../core/protocol/label.ts';
import { ModelSnapshotSchema, MOST_SNAPSHOT_BYTES, type ModelSnapshot } from '../../core/protocol/model.ts';
import { parseJson } from '../../core/sources/common/reply.ts';
import { stopUnfocusedCrawls } from '../crawl/model-changes.ts';
import type { Database } from '../store/database.ts';
import { unpackContent } from '../models/content.ts';
import { findDefinition, saveDefinition } from '../models/definitions.ts';
import { fitIfStale } from '../models/fit.ts';
import { activeLabels, selectLabels, IN_FORCE } from '../models/labels.ts';
import { clearModel } from './manage.ts';
import { findSnapshot, readModel, saveSnapshot } from '../models/models.ts';
import { newLabel, saveNewLabels } from './new-labels.ts';

const KIND = 'noren-model';
const VERSION = 1;

const ModelFileSchema = v.object({
  kind: v.literal(KIND),
  version: v.literal(VERSION),
  model: ModelSnapshotSchema,
  /** With labels, `model` can be fitted again from them and from `base`. Without, it becomes a base itself. */
  labels: v.nullable(v.array(v.pick(LabelSchema, ['className', 'scope', 'url', 'title', 'page', 'html']))),
  base: v.nullable(ModelSnapshotSchema),
});

type ModelFile = v.InferOutput<typeof ModelFileSchema>;

export async function exportModel(db: Database, name: string, withLabels: boolean): Promise<string> {
  await fitIfStale(db, name);
  const model = readModel(db, name);
  const labels = withLabels ? labelsWithPages(db, name) : null;
  const base = withLabels ? findSnapshot(db, name, 'base') : null;
  return `${JSON.stringify({ kind: KIND, version: VERSION, model, labels, base } satisfies ModelFile)}\n`;
}

function labelsWithPages(db: Database, model: string): ModelFile['labels'] {
  const labels = selectLabels(db, `WHERE ${IN_FORCE} ORDER BY labelled_at, id`, model);
  return labels.map(({ id, className, scope, url, title }) => {
    const packed = db.get<{ content: Uint8Array | null }>(
      'SELECT content FROM labels WHERE id = ?',
      id,
    )?.content;
    return { className, scope, url, title, ...(packed ? unpackContent(packed) : { page: null }) };
  });
}

/** Stores an exported model, all or nothing, and returns the name that it has here. */
export async function importModel(
  db: Database,
  text: string,
  options: { model?: string; replace?: boolean },
): Promise<string> {
  const file = parseModelFile(text);
  const name = options.model ?? file.model.name;
  if ((name === LODGING_MODEL) !== (file.model.state.kind === 'lodging')) {
    throw new UserError(modelProblem('lodgingName', { name: LODGING_MODEL }));
  }
  const base = file.labels ? file.base : file.model;
  const labels = (file.labels ?? []).map((label) => newLabel(name, label));
  db.transaction(() => {
    if (isTaken(db, name)) {
      if (!options.replace) throw new UserError(modelProblem('importNameTaken', { name }));
      clearModel(db, name);
    }
    saveDefinition(db, { ...file.model, name });
    if (base) saveSnapshot(db, { ...base, name }, 'base');
    saveNewLabels(db, name, labels);
    stopUnfocusedCrawls(db, name);
  });
  await fitIfStale(db, name);
  return name;
}

function isTaken(db: Database, name: string): boolean {
  if (name !== LODGING_MODEL) return findDefinition(db, name) !== null;
  return activeLabels(db, name).length > 0 || findSnapshot(db, name, 'base') !== null;
}

function parseModelFile(text: string): ModelFile {
  const json = parseJson(text.trim());
  if (!v.is(v.object({ kind: v.literal(KIND), version: v.number() }), json)) {
    throw new UserError(modelProblem('notAnExport'));
  }
  if (json.version > VERSION) throw new UserError(modelProblem('newerExport'));
  const parsed = v.safeParse(ModelFileSchema, json);
  if (!parsed.success)
    throw new UserError(modelProblem('damagedAt', { field: v.getDotPath(parsed.issues[0]) }));
  for (const snapshot of [parsed.output.model, parsed.output.base]) if (snapshot) checkUsable(snapshot);
  return parsed.output;
}

function checkUsable(snapshot: ModelSnapshot): void {
  if (Buffer.byteLength(JSON.stringify(snapshot)) > MOST_SNAPSHOT_BYTES) {
    throw new UserError(modelProblem('oversized'));
  }
  loadClassifier(snapshot);
}
