import { titleOf } from '../../core/learn/example.ts';
import { selectorsOf } from '../../core/learn/common/zones.ts';
import type { Label, LabelSummary } from '../../core/protocol/label.ts';
import type { Database } from '../store/database.ts';
import { checkedClass } from './classes.ts';
import { digestOf, type Content } from '../models/content.ts';
import { readDefinition } from '../models/definitions.ts';
import { getPage } from './get-pages.ts';
import { contentOf } from './read-pages.ts';
import {
  nextInstant,
  packLabel,
  savePackedLabels,
  selectLabels,
  type PackedLabel,
} from '../models/labels.ts';

/** Its id comes from its content, so that a page that a file holds twice is one label. Saving adds the time. */
export function newLabel(
  model: string,
  draft: Omit<Label, 'id' | 'model' | 'changedAt' | 'removed'>,
): PackedLabel {
  const className = checkedClass(model, draft.className);
  const id = digestOf(
    model,
    className,
    draft.scope,
    draft.url,
    draft.title,
    draft.page?.lines.join('\n') ?? '',
  );
  return packLabel({ ...draft, id, model, className, changedAt: 0, removed: false });
}

export function pageLabel(model: string, className: string, { page, html }: Content): PackedLabel {
  return newLabel(model, { className, scope: 'page', url: page.url, title: titleOf(page), page, html });
}

/** Gives the labels one time, later than any before, so that they can be undone together. Returns their ids. */
export function saveNewLabels(db: Database, model: string, labels: readonly PackedLabel[]): string[] {
  return db.transaction(() => {
    const changedAt = nextInstant(db, model);
    const dated = labels.map((label) => ({
      ...label,
      id: `${label.id}-${changedAt.toString(36)}`,
      changedAt,
    }));
    savePackedLabels(db, dated);
    return dated.map(({ id }) => id);
  });
}

export async function labelAddress(
  db: Database,
  model: string,
  url: string,
  className: string,
): Promise<LabelSummary> {
  const selectors = selectorsOf(readDefinition(db, model).settings);
  const label = pageLabel(model, className, await contentOf(await getPage(db, url), selectors));
  const [id] = saveNewLabels(db, model, [label]);
  return selectLabels(db, 'WHERE id = ?', id!)[0]!;
}
