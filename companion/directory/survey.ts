import type { Layout } from '../../core/directory/survey/layout.ts';
import { claimsOfPage } from '../../core/directory/survey/page-claims.ts';
import type { PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import type { Redirect } from '../../core/directory/survey/site-split.ts';
import { surveyDomain } from '../../core/directory/survey/survey-domain.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import type { Database } from '../store/database.ts';
import { domainOrigin, pageOrigin, replaceClaims } from './claims.ts';
import { jsonRows } from './json-rows.ts';

/** A domain is surveyed from its most telling pages only, so that a huge one costs no more than a large one. */
const SAMPLE = 600;
const SAMPLE_OF_IRRELEVANT = 12;
const BATCH = 200;

/** Joined as text: SQLite's JSON functions would parse every summary and write it out again. */
const SUMMARY = "iif(gone IS NULL, body, json_set(body, '$.gone', gone))";

interface StaleDomain {
  domain: string;
  profile: string;
  layout: string | null;
}

const STALE_DOMAINS = 'SELECT domain, profile, layout FROM domains WHERE needs_survey';

/** Surveys the next stale domain. Returns false when there was none. */
export function surveyNextDomain(db: Database): boolean {
  const stale = db.get<StaleDomain>(`${STALE_DOMAINS} LIMIT 1`);
  if (stale) survey(db, stale);
  return stale !== undefined;
}

/** Surveys this domain if it is stale, and reads a first batch of its pages. Call it inside a transaction. */
export function surveyAndRead(db: Database, domain: string, profile: string): void {
  const stale = db.get<StaleDomain>(`${STALE_DOMAINS} AND domain = ? AND profile = ?`, domain, profile);
  if (stale) readPages(db, domain, profile, survey(db, stale));
}

function survey(db: Database, stale: StaleDomain): Layout {
  const { domain, profile } = stale;
  const labels = labelsOn(db, domain);
  const { layout, claims } = surveyDomain({
    pages: samplePages(db, domain, profile, labels.length > 0),
    redirects: redirectsInto(db, domain),
    labels,
  });
  replaceClaims(db, domainOrigin(profile, domain), claims);
  const layoutJson = JSON.stringify(layout);
  if (layoutJson !== stale.layout) {
    db.run(
      'UPDATE page_summaries SET unread = 1 WHERE domain = ? AND profile = ? AND tier = 0',
      domain,
      profile,
    );
  }
  db.run(
    `UPDATE domains SET needs_survey = 0, needs_reputation = needs_reputation OR layout IS NOT ?1, layout = ?1
     WHERE domain = ?2 AND profile = ?3`,
    layoutJson,
    domain,
    profile,
  );
  return layout;
}

/** Reads the claims of some unread pages of one domain. Returns false when there were none. */
export function readNextPages(db: Database): boolean {
  const next = db.get<{ domain: string; profile: string; layout: string }>(
    `SELECT domain, profile, layout FROM domains
     WHERE (domain, profile) = (SELECT domain, profile FROM page_summaries WHERE unread LIMIT 1)`,
  );
  if (next) readPages(db, next.domain, next.profile, JSON.parse(next.layout) as Layout);
  return next !== undefined;
}

function readPages(db: Database, domain: string, profile: string, layout: Layout): void {
  const pages = jsonRows<[string, PageSummary]>(
    db,
    `SELECT '[' || json_quote(key) || ',' || ${SUMMARY} || ']' AS json FROM page_summaries INDEXED BY page_summaries_unread
     WHERE unread AND domain = ? AND profile = ? LIMIT ${BATCH}`,
    domain,
    profile,
  );
  for (const [key, summary] of pages) {
    replaceClaims(db, pageOrigin(profile, key), claimsOfPage(summary, layout));
    db.run('UPDATE page_summaries SET unread = 0 WHERE key = ? AND profile = ?', key, profile);
  }
}

function samplePages(db: Database, domain: string, profile: string, isLabelled: boolean): PageSummary[] {
  const ofTier = (tier: number, limit: number): PageSummary[] =>
    jsonRows(
      db,
      `SELECT ${SUMMARY} AS json FROM page_summaries WHERE domain = ? AND profile = ? AND tier = ?
       ORDER BY length(key), key LIMIT ?`,
      domain,
      profile,
      tier,
      limit,
    );
  const relevant = ofTier(0, SAMPLE);
  const limit = relevant.length > 0 || isLabelled ? SAMPLE / 3 : SAMPLE_OF_IRRELEVANT;
  const withContact = ofTier(1, limit);
  return [...relevant, ...withContact, ...ofTier(2, limit)];
}

function redirectsInto(db: Database, domain: string): Redirect[] {
  return jsonRows(
    db,
    `WITH RECURSIVE chain (source, target, moved, hops) AS (
       SELECT * FROM (SELECT from_key, to_key, moved, 0 FROM directory_redirects WHERE to_domain = ?1
         ORDER BY length(to_key), from_key LIMIT ${SAMPLE})
       UNION SELECT from_key, target, max(chain.moved, earlier.moved), hops + 1
         FROM chain JOIN directory_redirects AS earlier ON to_key = source WHERE hops < 4
     ) SELECT DISTINCT json_object('from', source, 'to', target, 'moved', json(iif(moved, 'true', 'false'))) AS json
       FROM chain ORDER BY source, target`,
    domain,
  );
}

function labelsOn(db: Database, domain: string): LabelSummary[] {
  return jsonRows(db, 'SELECT body AS json FROM directory_labels WHERE domain = ? ORDER BY id', domain);
}
