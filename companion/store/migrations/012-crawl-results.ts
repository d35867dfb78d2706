export const crawlResults = `
-- What each model last made of a page. The rowid gives their order; the model is '' where it is not known.
CREATE TABLE page_classes (
  page_id INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
  model TEXT NOT NULL,
  class_name TEXT,
  score REAL,
  -- The class is only the nearest: the page resembles none.
  unlike INTEGER NOT NULL DEFAULT 0,
  UNIQUE (page_id, model)
);

-- What the crawl made of it: its model's class, or with no model the verdict. A page has one row for all
-- the runs of a crawl, and an ordinal below zero if the latest run has not met it.
ALTER TABLE crawl_pages ADD COLUMN class_name TEXT;
ALTER TABLE crawl_pages ADD COLUMN score REAL;
ALTER TABLE crawl_pages ADD COLUMN unlike INTEGER NOT NULL DEFAULT 0;
ALTER TABLE crawl_pages ADD COLUMN on_topic INTEGER NOT NULL DEFAULT 0;
UPDATE crawl_pages SET on_topic = relevant_so_far > coalesce((SELECT relevant_so_far FROM crawl_pages AS earlier
  WHERE earlier.crawl_id = crawl_pages.crawl_id AND earlier.ordinal = crawl_pages.ordinal - 1), 0);
DELETE FROM crawl_pages WHERE EXISTS (SELECT 1 FROM crawl_pages AS later INDEXED BY crawl_pages_by_page
  WHERE later.page_id = crawl_pages.page_id AND later.crawl_id = crawl_pages.crawl_id
    AND later.ordinal > crawl_pages.ordinal);
DROP INDEX crawl_pages_by_page;
CREATE UNIQUE INDEX crawl_pages_by_page ON crawl_pages (page_id, crawl_id);

-- A page used to hold one class, of no named model: that of the newest crawl that can have given it.
CREATE TEMP TABLE given AS
SELECT crawls.id AS crawl_id, settings ->> 'model' AS model, key AS class_name
FROM crawls, json_each(tally, '$.classes') WHERE settings ->> 'model' IS NOT NULL;
INSERT INTO page_classes SELECT id, coalesce(
  (SELECT model FROM crawl_pages JOIN given USING (crawl_id)
   WHERE page_id = pages.id AND given.class_name = pages.class_name ORDER BY crawl_id DESC),
  (SELECT min(models.name) FROM models, json_each(definition, '$.classes')
   WHERE value = pages.class_name HAVING count(*) = 1),
  ''
), class_name, score, 0 FROM pages WHERE class_name IS NOT NULL;
UPDATE crawl_pages SET class_name = page_classes.class_name, score = page_classes.score
FROM page_classes, crawls
WHERE page_classes.page_id = crawl_pages.page_id AND crawls.id = crawl_id AND model = settings ->> 'model';
-- Where another model has overwritten the class, a page on topic still had the one class looked for.
UPDATE crawl_pages SET class_name = settings ->> '$.focus[0]' FROM crawls
WHERE crawls.id = crawl_id AND class_name IS NULL AND on_topic AND json_array_length(settings, '$.focus') = 1;
INSERT OR IGNORE INTO page_classes (rowid, page_id, model, class_name)
SELECT -row_number() OVER (ORDER BY crawl_id DESC), page_id, settings ->> 'model', class_name
FROM crawl_pages JOIN crawls ON crawls.id = crawl_id WHERE class_name IS NOT NULL AND page_id IS NOT NULL;
DROP TABLE given;
ALTER TABLE pages DROP COLUMN class_name;
ALTER TABLE pages DROP COLUMN score;
`;
