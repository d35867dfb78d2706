export const fileRegions = `
-- The origins of the claims that a collection from files alone read. Of a domain's claims, 'site' picks one.
CREATE TABLE file_regions (
  name TEXT NOT NULL,
  origin TEXT NOT NULL,
  site TEXT NOT NULL,
  PRIMARY KEY (name, origin, site)
) WITHOUT ROWID;

CREATE INDEX hidden_establishments ON establishments (id) WHERE hidden;
`;
