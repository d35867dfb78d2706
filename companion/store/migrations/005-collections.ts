export const collectionTables = `
CREATE TABLE collections (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  plan TEXT NOT NULL,
  progress TEXT NOT NULL,
  state TEXT NOT NULL,
  crawl_id INTEGER,
  owner_pid INTEGER,
  owner_token TEXT,
  heartbeat_at INTEGER,
  started_at INTEGER NOT NULL,
  ended_at INTEGER
);

-- What a source has answered in full, so that it is not asked again after a restart.
CREATE TABLE collection_questions (
  collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
  question TEXT NOT NULL,
  PRIMARY KEY (collection_id, question)
) WITHOUT ROWID;

CREATE TABLE collection_leads (
  collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
  url_key TEXT NOT NULL,
  url TEXT NOT NULL,
  rank REAL NOT NULL,
  distance INTEGER NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (collection_id, url_key)
) WITHOUT ROWID;

-- What each domain has told about the region.
CREATE TABLE collection_facts (
  collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
  domain TEXT NOT NULL,
  kind TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (collection_id, domain, kind, value)
) WITHOUT ROWID;

CREATE TABLE source_answers (
  request_hash TEXT PRIMARY KEY,
  body TEXT NOT NULL,
  is_private INTEGER NOT NULL,
  answered_at INTEGER NOT NULL
);

-- A service's Retry-After outlives the process that was told it.
CREATE TABLE source_waits (address TEXT PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE entry_checks (
  id TEXT PRIMARY KEY,
  tried_at INTEGER NOT NULL,
  failing_since INTEGER
) WITHOUT ROWID;
`;
