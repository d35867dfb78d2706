export const crawlTables = `
CREATE TABLE crawls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  request_id TEXT UNIQUE,
  settings TEXT NOT NULL,
  steered INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  state TEXT NOT NULL DEFAULT 'running',
  message TEXT,
  tally TEXT NOT NULL,
  retry_at INTEGER,
  fruitless_runs INTEGER NOT NULL DEFAULT 0,
  recrawl_at INTEGER,
  owner_pid INTEGER,
  owner_token TEXT,
  heartbeat_at INTEGER
);

-- Apart from crawls, whose row is rewritten many times a second.
CREATE TABLE crawl_focus (
  crawl_id INTEGER PRIMARY KEY REFERENCES crawls ON DELETE CASCADE,
  profile TEXT NOT NULL,
  plan TEXT NOT NULL,
  state TEXT
);

-- No foreign key: checking one for each link would slow the crawl's busiest statement.
CREATE TABLE frontier (
  id INTEGER PRIMARY KEY,
  crawl_id INTEGER NOT NULL,
  key TEXT NOT NULL,
  url TEXT NOT NULL,
  host TEXT NOT NULL,
  purpose TEXT NOT NULL,
  depth INTEGER NOT NULL,
  priority REAL NOT NULL,
  clues TEXT,
  pattern INTEGER NOT NULL,
  allow_private INTEGER NOT NULL,
  hops INTEGER NOT NULL,
  is_seed INTEGER NOT NULL DEFAULT 0,
  attempts INTEGER NOT NULL DEFAULT 0,
  -- waiting, taken, stored, read (a sitemap), redirected, or the cause of a failure or skip
  state TEXT NOT NULL DEFAULT 'waiting',
  -- the key that a redirect leads to, or what went wrong
  detail TEXT,
  UNIQUE (crawl_id, key)
);
CREATE INDEX frontier_waiting ON frontier (crawl_id, host, priority DESC) WHERE state = 'waiting';
CREATE INDEX frontier_roots ON frontier (crawl_id) WHERE depth = 0;
CREATE INDEX frontier_taken ON frontier (crawl_id) WHERE state = 'taken';
CREATE INDEX frontier_details ON frontier (crawl_id) WHERE detail IS NOT NULL;

CREATE TABLE crawl_robots (
  crawl_id INTEGER NOT NULL REFERENCES crawls ON DELETE CASCADE,
  origin TEXT NOT NULL,
  rules TEXT NOT NULL,
  is_private INTEGER NOT NULL,
  fetched_at INTEGER NOT NULL,
  PRIMARY KEY (crawl_id, origin)
);

-- Whose turn it is at a host, shared by every crawl in every process.
CREATE TABLE host_turns (
  host TEXT PRIMARY KEY,
  holder INTEGER,
  ended_at INTEGER NOT NULL DEFAULT 0,
  free_at INTEGER NOT NULL DEFAULT 0,
  next_holder INTEGER,
  reserved_until INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

CREATE TABLE pages (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  url TEXT NOT NULL,
  status INTEGER NOT NULL,
  fetched_at INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  stored_bytes INTEGER NOT NULL,
  title TEXT NOT NULL,
  language TEXT,
  verdict TEXT NOT NULL,
  name TEXT,
  class_name TEXT,
  score REAL,
  noindex INTEGER NOT NULL,
  fingerprint TEXT
);
CREATE INDEX pages_by_fingerprint ON pages (fingerprint);

CREATE TABLE page_bodies (
  page_id INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  headers TEXT NOT NULL,
  packed BLOB NOT NULL
);

CREATE TABLE crawl_pages (
  crawl_id INTEGER NOT NULL REFERENCES crawls ON DELETE CASCADE,
  ordinal INTEGER NOT NULL,
  page_id INTEGER REFERENCES pages ON DELETE SET NULL,
  relevant_so_far INTEGER NOT NULL,
  PRIMARY KEY (crawl_id, ordinal)
) WITHOUT ROWID;
CREATE INDEX crawl_pages_by_page ON crawl_pages (page_id);
`;
