export const sourceCache = `
-- Answers, files' footers, and a service's Retry-After, which outlives the process that was told it.
CREATE TABLE source_cache (
  key TEXT PRIMARY KEY,
  kept_until INTEGER NOT NULL,
  is_private INTEGER NOT NULL,
  text TEXT NOT NULL
);
INSERT INTO source_cache SELECT 'wait ' || address, until, 0, until FROM source_waits;
DROP TABLE source_waits;
DROP TABLE source_answers;

-- Whoever turned every public source off does not want a new one asked.
UPDATE meta SET value = json_insert(value, '$.overtureUrl', NULL)
WHERE key = 'settings' AND json_type(value, '$.overpassUrl') = 'null' AND json_type(value, '$.wikidataUrl') = 'null';
`;
