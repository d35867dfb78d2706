import { isReplacedBy } from '../../core/directory/choose/changes.ts';
import type { GoneCause } from '../../core/directory/claims/claim.ts';
import { claimOfRecord } from '../../core/directory/claims/record-claim.ts';
import { summarisePage, type PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { domainOf, pathOf, siteKey, siteOf } from '../../core/sites/site.ts';
import { emptyPage } from '../../core/page/empty.ts';
import { urlKey } from '../../core/page/url.ts';
import type { Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import { LODGING_MODEL, type Label, type LabelSummary } from '../../core/protocol/label.ts';
import type { Database } from '../store/database.ts';
import { pageOrigin, replaceClaims } from './claims.ts';
import { findEstablishments, markChecked } from './establishments.ts';
import { EACH, jsonRows } from './json-rows.ts';
import { spellingsOf } from './view.ts';

// Everything here only stores and marks what is stale. `refreshDirectory` does the deciding.

export { markChecked };

export function addPageSummary(db: Database, summary: PageSummary): void {
  const { url, gone, movedTo, profile } = summary;
  if (movedTo) return addRedirect(db, url, movedTo, profile);
  const key = urlKey(url);
  if (dropRedirect(db, key)) markRecordsGiving(db, key, profile);
  const stored = db.get<{ body: string; gone: string | null; from_label: number }>(
    'SELECT body, gone, from_label FROM page_summaries WHERE key = ? AND profile = ?',
    key,
    profile,
  );
  // What the page used to say still tells whose site has gone.
  if (stored && gone) return markGone(db, url, gone, profile);
  const entries = stored ? entriesAt(db, url) : [];
  const wasHome = entries.some(wasRead) || Boolean(stored?.gone);
  if (stored && wasHome && isReplacedBy(JSON.parse(stored.body) as PageSummary, summary))
    return markGone(db, url, 'replaced', profile);
  for (const { id } of entries) markChecked(db, id);
  if (!stored || stored.gone || stored.from_label || stored.body !== JSON.stringify(summary)) {
    storeSummary(db, summary, false);
  }
}

export function addRedirect(db: Database, from: string, to: string, profile = lodgingProfile.name): void {
  const [fromKey, toKey] = [urlKey(from), urlKey(to)];
  if (fromKey === toKey) return;
  const moved = siteOf(from) !== siteOf(to) && entriesAt(db, from).some(wasRead);
  if (moved) markGone(db, from, 'moved', profile);
  else dropSummaries(db, fromKey, "gone IS NOT 'moved'");
  const wasMoved = dropRedirect(db, fromKey);
  db.run(
    'INSERT INTO directory_redirects VALUES (?, ?, ?, ?)',
    fromKey,
    toKey,
    domainOf(to),
    moved || wasMoved,
  );
  markRedirectTargets(db, toKey);
  markRecordsGiving(db, fromKey, profile);
}

/** A page no longer answers, or answers with something else. */
export function markGone(db: Database, url: string, cause: GoneCause, profile = lodgingProfile.name): void {
  const key = urlKey(url);
  const isRecorded = markRecordsGiving(db, key, profile);
  if (db.get('SELECT 1 FROM page_summaries WHERE key = ?', key)) {
    for (const spelling of spellingsOf(key)) {
      db.run('UPDATE page_summaries SET gone = ?, unread = tier = 0 WHERE key = ?', cause, spelling);
    }
    markStale(db, domainOf(url));
  } else if (isRecorded && cause !== 'moved') {
    // A record's site that was never read leaves an empty summary, which says that it is gone.
    const summary = summarisePage(analysePage(emptyPage(url), lodgingProfile));
    storeSummary(db, { ...summary, profile, gone: cause }, false);
  }
}

/** Takes back what a page told the directory, since it was a wall. What a gone site used to say stays. */
export function forgetPage(db: Database, url: string): void {
  dropSummaries(db, urlKey(url), 'gone IS NULL AND NOT from_label');
}

/** More is known of an address, so the records and corrections that give it are decided again. Returns whether any do. */
function markRecordsGiving(db: Database, key: string, profile: string): boolean {
  const claimKeyOf = (source: string): string => `${profile} from:${pathOf(source)}`;
  const anyMention =
    'SELECT 1 FROM claim_keys WHERE key = ? UNION ALL SELECT 1 FROM directory_redirects WHERE to_key = ?';
  if (!db.get(anyMention, claimKeyOf(key), key)) return false;
  const sources = jsonRows<string>(
    db,
    `WITH RECURSIVE source (key) AS (
       SELECT ? UNION SELECT from_key FROM source JOIN directory_redirects ON to_key = key LIMIT 20
     ) SELECT json_quote(key) AS json FROM source`,
    key,
  );
  const marked = db.get(
    `UPDATE claims SET dirty = 1
     WHERE number IN (SELECT claim FROM claim_keys WHERE key IN ${EACH}) 
       AND body ->> 'kind' IN ('record', 'correction') RETURNING 1`,
    JSON.stringify(sources.map(claimKeyOf)),
  );
  return marked !== undefined;
}

/** Returns the id of its claim. */
export function addRecord(db: Database, record: SourceRecord): string {
  const claim = claimOfRecord(record);
  replaceClaims(db, claim.id, [claim]);
  return claim.id;
}

export function noteLabel(db: Database, { page, ...label }: LabelSummary & Partial<Label>): void {
  if (label.model !== LODGING_MODEL || label.url === '') return;
  const [key, domain] = [urlKey(label.url), domainOf(label.url)];
  if (label.removed) {
    db.run('DELETE FROM directory_labels WHERE id = ?', label.id);
    const isStillLabelled = db.get('SELECT 1 FROM directory_labels WHERE domain = ?', domain);
    if (!isStillLabelled) dropSummaries(db, key, 'from_label');
  } else {
    db.run(
      'INSERT OR REPLACE INTO directory_labels VALUES (?, ?, ?)',
      label.id,
      domain,
      JSON.stringify(label),
    );
    if (
      page &&
      !db.get('SELECT 1 FROM page_summaries WHERE key = ? AND profile = ?', key, lodgingProfile.name)
    ) {
      const labelled = { ...page, url: label.url };
      storeSummary(db, summarisePage(analysePage(labelled, lodgingProfile)), true);
    }
  }
  markStale(db, domain);
}

function storeSummary(db: Database, summary: PageSummary, fromLabel: boolean): void {
  const { url, profile, tier, gone } = summary;
  const [key, domain] = [urlKey(url), domainOf(url)];
  markRecordsGiving(db, key, profile);
  if (tier > 0) replaceClaims(db, pageOrigin(profile, key), []);
  db.run(
    'INSERT OR REPLACE INTO page_summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
    key,
    profile,
    domain,
    tier,
    tier === 0,
    gone,
    fromLabel,
    JSON.stringify(summary),
  );
  db.run(
    'INSERT INTO domains (domain, profile, needs_survey) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET needs_survey = 1',
    domain,
    profile,
  );
}

function dropSummaries(db: Database, key: string, condition: string): void {
  const where = `FROM page_summaries WHERE key = ? AND ${condition}`;
  const profiles = jsonRows<string>(db, `SELECT json_quote(profile) AS json ${where}`, key);
  if (profiles.length === 0) return;
  for (const profile of profiles) replaceClaims(db, pageOrigin(profile, key), []);
  db.run(`DELETE ${where}`, key);
  markStale(db, domainOf(key));
}

/** Returns whether the redirect marked a move. */
function dropRedirect(db: Database, key: string): boolean {
  const redirect = redirectFrom(db, key);
  if (!redirect) return false;
  db.run('DELETE FROM directory_redirects WHERE from_key = ?', key);
  markRedirectTargets(db, redirect.to_key);
  return redirect.moved === 1;
}

export function redirectFrom(db: Database, key: string): { to_key: string; moved: number } | undefined {
  return db.get('SELECT to_key, moved FROM directory_redirects WHERE from_key = ?', key);
}

function markRedirectTargets(db: Database, key: string, hopsLeft = 5): void {
  markStale(db, domainOf(key));
  const next = redirectFrom(db, key);
  if (next && hopsLeft > 0) markRedirectTargets(db, next.to_key, hopsLeft - 1);
}

function markStale(db: Database, domain: string): void {
  db.run('UPDATE domains SET needs_survey = 1 WHERE domain = ?', domain);
}

/** The entries whose official home page this is. */
function entriesAt(db: Database, url: string): Establishment[] {
  const path = pathOf(url);
  return findEstablishments(db, [siteKey(path), siteKey(siteOf(url))]).filter(
    ({ officialUrl }) => officialUrl !== null && pathOf(officialUrl) === path,
  );
}

const wasRead = ({ candidates, officialUrl }: Establishment): boolean =>
  !candidates.some(({ url, unread }) => unread && url === officialUrl);
