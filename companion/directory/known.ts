import type { Known } from '../../core/directory/losses/weigh-changes.ts';
import type { PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import { namesOnPage } from '../../core/directory/survey/site-split.ts';
import { namesOf } from '../../core/identity/likeness.ts';
import { urlKey } from '../../core/page/url.ts';
import { pathOf, siteKey, siteOf } from '../../core/sites/site.ts';
import type { Database } from '../store/database.ts';
import { findEstablishments } from './establishments.ts';
import { jsonRows } from './json-rows.ts';
import { spellingsOf } from './view.ts';

export function storedSummary(db: Database, key: string, profile: string): PageSummary | undefined {
  const sql =
    "SELECT json_set(body, '$.gone', gone) AS json FROM page_summaries WHERE key = ? AND profile = ?";
  return jsonRows<PageSummary>(db, sql, key, profile)[0];
}

/**
 * Null for an address that the directory has nothing to lose at. One that was reached by a redirect may stand
 * for its site's home page.
 */
export function knownAt(db: Database, url: string, profile: string, wasRedirected: boolean): Known | null {
  const [key, path, site] = [urlKey(url), pathOf(url), siteOf(url)];
  // Most crawled addresses are new, which this finds out for a fraction of the cost.
  const isMentioned = db.get(
    `SELECT 1 FROM establishment_keys WHERE key = ? OR key = ? UNION ALL SELECT 1 FROM page_summaries WHERE key = ?`,
    siteKey(path),
    siteKey(site),
    key,
  );
  if (!isMentioned) return null;
  const isHere = (home: string): boolean => pathOf(home) === path || (wasRedirected && pathOf(home) === site);
  const entries = findEstablishments(db, [siteKey(path), siteKey(site)]).filter(({ candidates }) =>
    candidates.some(({ role, url: home }) => (role === 'official' || role === 'gone') && isHere(home)),
  );
  const isHome = entries.length > 0;
  const earlier = [key, ...(isHome ? spellingsOf(key) : [])]
    .map((each) => storedSummary(db, each, profile))
    .find(Boolean);
  if (!isHome && earlier?.tier !== 0) return null;
  return {
    names: [...entries.flatMap(namesOf), ...(earlier ? namesOnPage(earlier) : [])],
    phones: [...entries.flatMap(({ phones }) => phones), ...(earlier?.phones ?? [])],
    isHome,
    earlier: earlier
      ? {
          tier: earlier.tier,
          kind: earlier.kind,
          gone: earlier.gone,
          phones: earlier.phones,
          address: earlier.address,
        }
      : null,
  };
}
