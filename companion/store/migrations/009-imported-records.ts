export const importedRecords = `
-- Which series of files a record last came in, so that a new edition can tell what it no longer holds.
CREATE TABLE imported_records (claim TEXT PRIMARY KEY, series TEXT NOT NULL) WITHOUT ROWID;
`;
