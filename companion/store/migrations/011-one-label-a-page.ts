export const oneLabelAPage = `
-- On a removed label: the one that took its place, whose undo brings it back.
ALTER TABLE labels ADD COLUMN replaced_by TEXT;
CREATE INDEX labels_by_replacer ON labels (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX labels_on_sites ON labels (model) WHERE scope = 'site' AND removed = 0;

-- A single-page site's route is part of the page's key.
UPDATE labels SET page_key = page_key || rtrim(substr(url, instr(url, '#')), '/!#')
WHERE substr(url, instr(url, '#'), 2) IN ('#/', '#!');

-- A page's earlier labels used to stay, hidden by its latest.
UPDATE labels SET replaced_by = (
  SELECT id FROM labels AS later INDEXED BY labels_by_page
  WHERE later.model = labels.model AND later.page_key = labels.page_key AND later.scope = labels.scope
    AND later.removed = 0 AND later.labelled_at > labels.labelled_at
  ORDER BY labelled_at, id LIMIT 1
) WHERE removed = 0;
UPDATE labels SET removed = 1, revision = (SELECT value FROM meta WHERE key = 'revision') + rowid
WHERE replaced_by IS NOT NULL;
UPDATE meta SET value = max(CAST(value AS INTEGER), (SELECT coalesce(max(revision), 0) FROM labels))
WHERE key = 'revision';
UPDATE domains SET needs_survey = 1 WHERE domain IN
  (SELECT domain FROM directory_labels WHERE id IN (SELECT id FROM labels WHERE replaced_by IS NOT NULL));
DELETE FROM directory_labels WHERE id IN (SELECT id FROM labels WHERE replaced_by IS NOT NULL);

CREATE TABLE class_renames (
  model TEXT NOT NULL,
  old_name TEXT NOT NULL,
  new_name TEXT NOT NULL,
  renamed_at INTEGER NOT NULL,
  PRIMARY KEY (model, old_name)
);
`;
