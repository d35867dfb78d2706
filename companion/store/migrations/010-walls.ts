export const walls = `
-- A kind of wall; 'doubted' for a page that the directory was not told of; 'unknown' until it is read again.
ALTER TABLE pages ADD COLUMN wall TEXT;
UPDATE pages SET wall = 'unknown';

-- What known addresses answered in a run, until its end shows whether the network is to blame.
CREATE TABLE held_answers (
  crawl_id INTEGER NOT NULL REFERENCES crawls ON DELETE CASCADE,
  key TEXT NOT NULL,
  next_key TEXT,
  answer TEXT NOT NULL,
  page TEXT,
  PRIMARY KEY (crawl_id, key)
);
CREATE INDEX held_answers_by_next ON held_answers (crawl_id, next_key);

ALTER TABLE entry_checks ADD COLUMN problem TEXT;
ALTER TABLE entry_checks ADD COLUMN no_address_since INTEGER;

-- Front pages and ends of redirects that were stored before walls were known.
CREATE TABLE unvetted_pages (url TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT OR IGNORE INTO unvetted_pages SELECT url FROM pages
WHERE (key LIKE '%/' AND key NOT LIKE '%//%/%/%/%/') OR key IN (SELECT to_key FROM directory_redirects);

-- Addresses at which a wall was once taken for the site, so that no entry may lead to them any more.
CREATE TABLE stranded_sites (
  url TEXT PRIMARY KEY,
  profile TEXT NOT NULL,
  -- Set when the address led, with other sites', to this one page.
  led_to TEXT,
  tries INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
`;
