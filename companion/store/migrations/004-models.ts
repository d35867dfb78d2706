export const modelTables = `
CREATE TABLE models (
  name TEXT PRIMARY KEY,
  -- NULL once deleted: the row stays so that browsers hear of it.
  definition TEXT,
  -- The snapshot is stale while changed_revision is above fitted_revision.
  changed_revision INTEGER NOT NULL,
  fitted_revision INTEGER NOT NULL DEFAULT 0,
  revision INTEGER NOT NULL DEFAULT 0
);

-- Apart from models, whose small rows are rewritten with every label.
CREATE TABLE model_snapshots (
  model TEXT NOT NULL,
  role TEXT NOT NULL CHECK (role IN ('fitted', 'base')),
  snapshot TEXT NOT NULL,
  PRIMARY KEY (model, role)
);

CREATE TABLE labels (
  id TEXT PRIMARY KEY,
  model TEXT NOT NULL,
  class_name TEXT NOT NULL,
  scope TEXT NOT NULL,
  url TEXT NOT NULL,
  title TEXT NOT NULL,
  -- The URL's key, or a hash of a text that has no URL.
  page_key TEXT NOT NULL,
  -- When the page was labelled. Renaming a class moves only changed_at.
  labelled_at INTEGER NOT NULL,
  changed_at INTEGER NOT NULL,
  removed INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  -- The page and its markup, as deflated JSON.
  content BLOB
);
CREATE INDEX labels_by_page ON labels (model, page_key, removed, labelled_at);
CREATE INDEX labels_by_class ON labels (model, removed, class_name);
CREATE INDEX labels_by_revision ON labels (revision);

CREATE TABLE self_taught (
  model TEXT NOT NULL,
  page_key TEXT NOT NULL,
  class_name TEXT NOT NULL,
  content BLOB NOT NULL,
  UNIQUE (model, page_key)
);
CREATE INDEX self_taught_by_class ON self_taught (model, class_name);
`;
