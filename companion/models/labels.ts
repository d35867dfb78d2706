import { replacementsFor } from '../../core/learn/labelling.ts';
import { LODGING_CLASSES } from '../../core/learn/presets.ts';
import { groupBy } from '../../core/lists.ts';
import { isLater, LODGING_MODEL, type Label, type LabelSummary } from '../../core/protocol/label.ts';
import { spellingsOf } from '../../core/page/label-address.ts';
import { noteLabel } from '../directory/intake.ts';
import { EACH, jsonRows } from '../directory/json-rows.ts';
import type { Database, SqlValue } from '../store/database.ts';
import { nextRevision } from '../store/meta.ts';
import { packContent, pageKeyOf } from './content.ts';
import { findDefinition, noteChange } from './definitions.ts';
import { renamesOf, type Rename } from './renames.ts';

/** A label whose page is ready to be stored, so that the transaction is short. */
export interface PackedLabel extends LabelSummary {
  pageKey: string;
  content: Uint8Array | null;
}

/** Patching leaves out a `replacedBy` that is null. */
const SUMMARY = `json_patch(
  json_object('id', id, 'model', model, 'className', class_name, 'scope', scope, 'url', url, 'title', title,
    'changedAt', changed_at, 'removed', json(iif(removed, 'true', 'false'))),
  json_object('replacedBy', replaced_by))`;

/** `clauses` is SQL of the caller's own, never a user's text. */
export const selectLabels = (db: Database, clauses: string, ...values: SqlValue[]): LabelSummary[] =>
  jsonRows(db, `SELECT ${SUMMARY} AS json FROM labels ${clauses}`, ...values);

/** Picks the labels of model `?1` that count. */
export const IN_FORCE = 'model = ?1 AND removed = 0';

export const activeLabels = (db: Database, model: string): LabelSummary[] =>
  selectLabels(db, `WHERE ${IN_FORCE} ORDER BY changed_at, id`, model);

export const lodgingLabels = (db: Database): LabelSummary[] => activeLabels(db, LODGING_MODEL);

/** The labels in force that may be rivals of a stored one. */
export function labelsNear(db: Database, { id, model, scope }: LabelSummary): LabelSummary[] {
  if (scope === 'site') return selectLabels(db, `WHERE ${IN_FORCE} AND scope = 'site'`, model);
  const keys = JSON.stringify(spellingsOf(db.value<string>('SELECT page_key FROM labels WHERE id = ?', id)!));
  return selectLabels(db, `INDEXED BY labels_by_page WHERE ${IN_FORCE} AND page_key IN ${EACH}`, model, keys);
}

export function labelChanges(
  db: Database,
  since: number,
  limit: number,
): { revision: number; label: LabelSummary }[] {
  const change = `json_object('revision', revision, 'label', ${SUMMARY})`;
  return jsonRows(
    db,
    `SELECT ${change} AS json FROM labels WHERE revision > ? ORDER BY revision LIMIT ?`,
    since,
    limit,
  );
}

/** Later than every label of the model, so that a change wins even over a clock that runs ahead. */
export function nextInstant(db: Database, model: string): number {
  const latest = db.value<number | null>('SELECT max(changed_at) FROM labels WHERE model = ?', model);
  return Math.max(Date.now(), (latest ?? 0) + 1);
}

export function packLabel({ page, html, ...summary }: Label): PackedLabel {
  return { ...summary, pageKey: pageKeyOf(summary.url, page), content: page && packContent({ page, html }) };
}

/** Stores labels, creating their models and classes. Of two versions of a label the later wins. */
export function saveLabels(db: Database, labels: readonly Label[]): void {
  savePackedLabels(db, labels.map(packLabel));
}

/** Stores new versions of labels whose pages stay as they are. */
export function saveVersions(db: Database, labels: readonly LabelSummary[]): void {
  savePackedLabels(db, labels.map(withoutPage));
}

const withoutPage = (label: LabelSummary): PackedLabel => packLabel({ ...label, page: null });

export function savePackedLabels(db: Database, labels: readonly PackedLabel[]): void {
  db.transaction(() => {
    for (const [model, own] of groupBy(labels, (label) => [label.model])) {
      const renames = renamesOf(db, model);
      const changed = own.map((label) => afterRename(label, renames)).filter((label) => saveLabel(db, label));
      const classNames = changed.filter(({ removed }) => !removed).map(({ className }) => className);
      // An undo that arrives after its model was deleted must not bring the model back.
      if (classNames.length > 0 || (changed.length > 0 && findDefinition(db, model)))
        noteChange(db, model, classNames);
    }
  });
}

/** A browser may have used a class's old name before it heard of the new one. */
function afterRename(label: PackedLabel, renames: Map<string, Rename>): PackedLabel {
  const rename = renames.get(label.className);
  if (!rename || label.changedAt > rename.at) return label;
  return { ...label, className: rename.to, changedAt: label.changedAt + 1 };
}

/** Whether the label was news. */
function saveLabel(db: Database, label: PackedLabel): boolean {
  const [stored] = selectLabels(db, 'WHERE id = ?', label.id);
  if (stored && !isLater(label, stored)) {
    // Another browser may have passed the label on without its page.
    const sql = 'UPDATE labels SET content = ? WHERE id = ? AND content IS NULL';
    const gainedPage = label.content !== null && db.run(sql, label.content, label.id).changes > 0;
    if (gainedPage && !stored.removed) noteChange(db, stored.model);
    return false;
  }
  writeLabel(db, label);
  if (label.removed) return true;
  if (!label.content) borrowPage(db, label.id);
  for (const loser of replacementsFor(label, labelsNear(db, label))) writeLabel(db, withoutPage(loser));
  // Training on one file again and again must not store its pages again and again.
  if (label.content)
    db.run('UPDATE labels SET content = NULL WHERE replaced_by = ? AND content = ?', label.id, label.content);
  return true;
}

/** A label that comes back without its page takes the one that its page's latest label had. */
function borrowPage(db: Database, id: string): void {
  db.run(
    `UPDATE labels SET content = (
       SELECT content FROM labels AS other INDEXED BY labels_by_page
       WHERE other.model = labels.model AND other.page_key = labels.page_key AND content IS NOT NULL
       ORDER BY labelled_at DESC LIMIT 1
     ) WHERE id = ? AND content IS NULL`,
    id,
  );
}

function writeLabel(db: Database, { pageKey, content, ...label }: PackedLabel): void {
  db.run(
    `INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
       class_name = excluded.class_name, scope = excluded.scope, url = excluded.url, title = excluded.title,
       page_key = iif(excluded.url = '', page_key, excluded.page_key),
       changed_at = excluded.changed_at, removed = excluded.removed, revision = excluded.revision,
       labelled_at = iif(excluded.content IS NULL, labelled_at, excluded.labelled_at),
       content = coalesce(excluded.content, content), replaced_by = excluded.replaced_by`,
    label.id,
    label.model,
    label.className,
    label.scope,
    label.url,
    label.title,
    pageKey,
    label.changedAt,
    label.changedAt,
    label.removed,
    nextRevision(db),
    content,
    label.replacedBy ?? null,
  );
  // An older popup let a lodging label have any class, which says nothing of whose page it is.
  const isVerdict = LODGING_CLASSES.some((kind) => kind === label.className);
  if (label.model === LODGING_MODEL && label.url)
    noteLabel(db, { ...label, removed: label.removed || !isVerdict });
}
