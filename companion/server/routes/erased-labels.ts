// An extension from before `erasedAt` cannot be told of an erase, and sends its labels again. Its next pull
// brings an empty, removed version of each, which takes the label's place there. None of this is stored.
import type { LabelSummary } from '../../../core/protocol/label.ts';
import type { Delta } from '../../../core/protocol/routes/sync.ts';
import { distinct } from '../../../core/lists.ts';
import { findDefinition } from '../../models/definitions.ts';
import type { Database } from '../../store/database.ts';

const refusedByToken = new Map<string, LabelSummary[]>();

/** Returns the labels that were made or changed since the erase. */
export function refuseErased<Each extends LabelSummary>(
  labels: Each[],
  erasedAt: number,
  token: string,
): Each[] {
  const refused = refusedByToken.get(token) ?? [];
  refusedByToken.set(token, refused);
  for (const { id, model, scope, changedAt } of labels) {
    if (changedAt <= erasedAt)
      refused.push({
        id,
        model,
        scope,
        className: '-',
        url: '',
        title: '',
        changedAt: changedAt + 1,
        removed: true,
      });
  }
  return labels.filter(({ changedAt }) => changedAt > erasedAt);
}

export function withRefusals(db: Database, delta: Delta, token: string): Delta {
  // A backup may have brought a label back since.
  const refused = (refusedByToken.get(token) ?? []).filter(
    ({ id }) => db.count('labels WHERE id = ?', id) === 0,
  );
  refusedByToken.delete(token);
  const goneModels = distinct(refused.map(({ model }) => model))
    .filter((name) => !findDefinition(db, name))
    .map((name) => ({ name, snapshot: null }));
  return { ...delta, labels: [...refused, ...delta.labels], models: [...goneModels, ...delta.models] };
}
