/** "NORN": marks an SQLite file as Noren's. */
export const APPLICATION_ID = 0x4e4f524e;

export const companionTables = `
PRAGMA application_id = ${APPLICATION_ID};

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO meta VALUES ('store_id', lower(hex(randomblob(16)))), ('revision', '0'), ('settings', '{}');

CREATE TABLE pairings (
  token_hash TEXT PRIMARY KEY,
  browser TEXT NOT NULL,
  paired_at INTEGER NOT NULL,
  seen_at INTEGER
) WITHOUT ROWID;

CREATE TABLE pairing_codes (code_hash TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
`;
