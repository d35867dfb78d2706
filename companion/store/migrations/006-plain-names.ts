export const plainNames = `
ALTER TABLE sightings RENAME TO page_summaries;
DROP INDEX sightings_by_domain;
DROP INDEX sightings_unread;
CREATE INDEX page_summaries_by_domain ON page_summaries (domain, profile, tier, length(key), key);
CREATE INDEX page_summaries_unread ON page_summaries (domain, profile) WHERE unread;

ALTER TABLE domains RENAME COLUMN standing TO reputation;
ALTER TABLE domains RENAME COLUMN needs_standing TO needs_reputation;

UPDATE claims SET body = json_remove(json_set(body, '$.facts', body -> '$.offer'), '$.offer')
WHERE body -> '$.offer' IS NOT NULL;

-- A search reads an entry's phones from its text.
UPDATE establishments SET summary = json_set(summary, '$.text', (summary ->> 'text') || char(10) || (summary -> 'phones'))
WHERE summary IS NOT NULL;
`;
