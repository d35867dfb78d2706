import { lodgingModelOf, withLabel } from '../../core/learn/lodging.ts';
import {
  LODGING_MODEL_VERSION,
  parseLodgingModel,
  starterModel,
} from '../../core/verdict/page/lodging-model.ts';
import type { LodgingModel } from '../../core/verdict/page/lodging-model.ts';
import { LODGING_CLASSES } from '../../core/learn/presets.ts';
import { LODGING_MODEL, type Label } from '../../core/protocol/label.ts';
import { database } from '../store/database.ts';
import { unsentLabels } from '../store/labels.ts';
import { readState, writeState } from '../store/state.ts';

/*
 * The model in use is the last synced one (or the starter), taught the labels that wait in the outbox.
 * The taught copy is stored, so that a worker that has just woken need not teach it again.
 */

let current: Promise<LodgingModel> | null = null;

export function lodgingModel(): Promise<LodgingModel> {
  current ??= readState('taughtLodgingModel').then((taught) => (taught ? upToDate(taught) : baseModel()));
  return current;
}

/** After an update, a page may be judged before the stored model is rebuilt. */
const upToDate = (taught: LodgingModel): LodgingModel =>
  taught.version < LODGING_MODEL_VERSION ? parseLodgingModel(taught) : taught;

export async function teachLodgingModel(label: Label): Promise<void> {
  const taught = teach(await lodgingModel(), label);
  current = Promise.resolve(taught);
  await writeState('taughtLodgingModel', taught);
}

/** After an undo or a sync, and after an update, which may bring a new starter model. */
export async function rebuildLodgingModel(): Promise<void> {
  const labels = await unsentLabels(LODGING_MODEL);
  const model = labels.reduce(teach, await baseModel());
  current = Promise.resolve(model);
  await writeState('taughtLodgingModel', labels.length > 0 ? model : undefined);
}

async function baseModel(): Promise<LodgingModel> {
  const snapshot = await (await database()).get('snapshots', LODGING_MODEL);
  try {
    return snapshot ? parseLodgingModel(lodgingModelOf(snapshot)) : starterModel;
  } catch {
    // A model in another version's format must not cost the user the badge.
    return starterModel;
  }
}

function teach(model: LodgingModel, { page, className }: Label): LodgingModel {
  const kind = LODGING_CLASSES.find((each) => each === className);
  return page && kind ? withLabel(model, page, kind) : model;
}
