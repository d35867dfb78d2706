export const neighbourhoods = `
ALTER TABLE claims ADD COLUMN nearby TEXT;
CREATE TABLE stale_cells (key TEXT PRIMARY KEY) WITHOUT ROWID;

-- Claims and entries lack the keys of their positions. The next refresh adds them, a few at a time.
CREATE TABLE claims_to_rekey (claim INTEGER PRIMARY KEY);
INSERT INTO claims_to_rekey SELECT number FROM claims WHERE body ->> 'kind' != 'link';
INSERT OR REPLACE INTO meta (key, value) SELECT 'directory_upgrade', 'due' FROM claims_to_rekey LIMIT 1;
`;
