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
`;
