export const directoryTables = `
CREATE TABLE sightings (
  key TEXT NOT NULL,
  profile TEXT NOT NULL,
  domain TEXT NOT NULL,
  tier INTEGER NOT NULL,
  unread INTEGER NOT NULL,
  gone TEXT,
  from_label INTEGER NOT NULL,
  body TEXT NOT NULL,
  UNIQUE (key, profile)
);
CREATE INDEX sightings_by_domain ON sightings (domain, profile, tier, length(key), key);
CREATE INDEX sightings_unread ON sightings (domain, profile) WHERE unread;

CREATE TABLE directory_redirects (
  from_key TEXT PRIMARY KEY,
  to_key TEXT NOT NULL,
  to_domain TEXT NOT NULL,
  moved INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX directory_redirects_by_target ON directory_redirects (to_key);
CREATE INDEX directory_redirects_by_domain ON directory_redirects (to_domain, length(to_key), from_key);

CREATE TABLE directory_labels (id TEXT PRIMARY KEY, domain TEXT NOT NULL, body TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX directory_labels_by_domain ON directory_labels (domain);

CREATE TABLE domains (
  domain TEXT NOT NULL,
  profile TEXT NOT NULL,
  needs_survey INTEGER NOT NULL DEFAULT 0,
  needs_standing INTEGER NOT NULL DEFAULT 0,
  layout TEXT,
  standing TEXT,
  UNIQUE (domain, profile)
);
CREATE INDEX domains_to_survey ON domains (needs_survey) WHERE needs_survey;
CREATE INDEX domains_to_weigh ON domains (needs_standing) WHERE needs_standing;

CREATE TABLE claims (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  origin TEXT NOT NULL,
  profile TEXT NOT NULL,
  domain TEXT NOT NULL,
  dirty INTEGER NOT NULL,
  component INTEGER,
  establishment_id TEXT,
  findings TEXT,
  body TEXT NOT NULL
);
CREATE INDEX claims_by_origin ON claims (origin);
CREATE INDEX claims_dirty ON claims (dirty) WHERE dirty;
CREATE INDEX claims_by_component ON claims (component);
CREATE INDEX claims_by_establishment ON claims (establishment_id) WHERE establishment_id IS NOT NULL;
CREATE INDEX claims_with_findings ON claims (domain, profile, id) WHERE findings IS NOT NULL;

CREATE TABLE claim_keys (key TEXT NOT NULL, claim INTEGER NOT NULL, PRIMARY KEY (key, claim)) WITHOUT ROWID;
CREATE INDEX claim_keys_by_claim ON claim_keys (claim);

-- A removed entry keeps its row with no body, so that browsers hear of the removal.
CREATE TABLE establishments (
  id TEXT PRIMARY KEY,
  revision INTEGER NOT NULL,
  found_at INTEGER NOT NULL,
  profile TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  summary TEXT,
  body TEXT
);
CREATE INDEX establishments_by_revision ON establishments (revision);

CREATE TABLE establishment_keys (key TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (key, id)) WITHOUT ROWID;
CREATE INDEX establishment_keys_by_id ON establishment_keys (id);

CREATE TABLE regions (
  name TEXT NOT NULL,
  profile TEXT NOT NULL,
  body TEXT NOT NULL,
  paper_answers TEXT,
  UNIQUE (name, profile)
);

-- The revisions between which a region was being collected.
CREATE TABLE region_visits (name TEXT NOT NULL, opened_at INTEGER NOT NULL, closed_at INTEGER);
`;
