import { isLater, LODGING_MODEL, type Label, type LabelSummary } from '../../core/protocol/label.ts';
import { noteLabel } from '../directory/intake.ts';
import type { Database, SqlValue } from '../store/database.ts';
import { nextRevision } from '../store/meta.ts';
import { packContent, pageKeyOf } from './content.ts';
import { findDefinition, noteChange } from './definitions.ts';

/** A label whose page is ready to be stored, so that the transaction is short. */
export interface PackedLabel extends LabelSummary {
  pageKey: string;
  content: Uint8Array | null;
}

type Row = Omit<LabelSummary, 'removed'> & { removed: number; revision: number };

const COLUMNS =
  'id, model, class_name AS className, scope, url, title, changed_at AS changedAt, removed, revision';

const summaryOf = ({ revision: _revision, ...row }: Row): LabelSummary => ({
  ...row,
  removed: row.removed !== 0,
});

/** `clauses` is SQL of the caller's own, never a user's text. */
export function selectLabels(db: Database, clauses: string, ...values: SqlValue[]): LabelSummary[] {
  return db.all<Row>(`SELECT ${COLUMNS} FROM labels ${clauses}`, ...values).map(summaryOf);
}

/** Picks the labels of model `?1` that count: of several for one page, only the latest. */
export const IN_FORCE = `model = ?1 AND removed = 0 AND labelled_at = (
  SELECT max(labelled_at) FROM labels AS rival INDEXED BY labels_by_page
  WHERE rival.model = ?1 AND rival.page_key = labels.page_key AND rival.removed = 0 AND rival.scope = labels.scope)`;

export const activeLabels = (db: Database, model: string): LabelSummary[] =>
  selectLabels(db, 'WHERE model = ? AND removed = 0 ORDER BY changed_at, id', model);

export const lodgingLabels = (db: Database): LabelSummary[] =>
  selectLabels(db, `WHERE ${IN_FORCE} ORDER BY changed_at, id`, LODGING_MODEL);

export function labelChanges(
  db: Database,
  since: number,
  limit: number,
): { revision: number; label: LabelSummary }[] {
  return db
    .all<Row>(`SELECT ${COLUMNS} FROM labels WHERE revision > ? ORDER BY revision LIMIT ?`, since, limit)
    .map((row) => ({ revision: row.revision, label: summaryOf(row) }));
}

export function packLabel({ page, html, ...summary }: Label): PackedLabel {
  return { ...summary, pageKey: pageKeyOf(summary.url, page), content: page && packContent({ page, html }) };
}

/** Stores labels, creating their models and classes. Of two versions of a label the later wins. */
export function saveLabels(db: Database, labels: readonly Label[]): void {
  savePackedLabels(db, labels.map(packLabel));
}

export function savePackedLabels(db: Database, labels: readonly PackedLabel[]): void {
  db.transaction(() => {
    const changed = labels.filter((label) => writeLabel(db, label));
    for (const model of new Set(changed.map((label) => label.model))) {
      const active = changed.filter((label) => label.model === model && !label.removed);
      // An undo that arrives after its model was deleted must not bring the model back.
      if (active.length === 0 && !findDefinition(db, model)) continue;
      const classNames = active.map(({ className }) => className);
      noteChange(db, model, classNames);
    }
  });
}

/** Stores the user's change to labels that exist, dated so that it wins even over a clock that runs ahead. */
export function changeLabels(
  db: Database,
  labels: readonly LabelSummary[],
  change: Partial<Pick<LabelSummary, 'className' | 'removed'>>,
): void {
  const now = Date.now();
  saveLabels(
    db,
    labels.map((label) => ({
      ...label,
      ...change,
      changedAt: Math.max(now, label.changedAt + 1),
      page: null,
    })),
  );
}

function writeLabel(db: Database, { pageKey, content, ...label }: PackedLabel): boolean {
  const stored = db.get<Row>(`SELECT ${COLUMNS} FROM labels WHERE id = ?`, label.id);
  if (stored && !isLater(label, summaryOf(stored))) {
    // Another browser may have passed the label on without its page.
    const sql = 'UPDATE labels SET content = ? WHERE id = ? AND content IS NULL';
    const gainedPage = content !== null && db.run(sql, content, label.id).changes > 0;
    if (gainedPage && !stored.removed) noteChange(db, stored.model);
    return false;
  }
  db.run(
    `INSERT INTO labels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
       class_name = excluded.class_name, scope = excluded.scope, title = excluded.title,
       changed_at = excluded.changed_at, removed = excluded.removed, revision = excluded.revision,
       labelled_at = iif(excluded.content IS NULL, labelled_at, excluded.labelled_at),
       content = coalesce(excluded.content, content)`,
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
  );
  if (label.model === LODGING_MODEL && label.url) noteLabel(db, label);
  return true;
}
