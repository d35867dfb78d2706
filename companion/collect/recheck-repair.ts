import { distinct } from '../../core/lists.ts';
import { urlKey } from '../../core/page/url.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { domainOf, siteOf } from '../../core/sites/site.ts';
import { forgetPage } from '../directory/intake.ts';
import { jsonRows } from '../directory/json-rows.ts';
import { storedWall } from '../pages/walls.ts';
import type { Database } from '../store/database.ts';

/*
 * Version 0.1 took a wall for the site behind it, which could leave no entry that leads to the site. Such
 * addresses are found once among the pages that it stored, and asked in each recheck until they answer.
 */

const MOST_TRIES = 5;

export interface StrandedSite {
  url: string;
  profile: string;
}

export function strandedSites(db: Database): StrandedSite[] {
  db.transaction(() => strandNamesakes(db));
  const nextPages = (): { url: string }[] =>
    db.all('DELETE FROM unvetted_pages WHERE url IN (SELECT url FROM unvetted_pages LIMIT 50) RETURNING url');
  while (db.count('unvetted_pages') > 0) db.transaction(() => nextPages().forEach(({ url }) => vet(db, url)));
  return db.all('SELECT url, profile FROM stranded_sites');
}

const profileAt = (db: Database, url: string): string =>
  db.value<string>('SELECT profile FROM page_summaries WHERE key = ?', urlKey(url)) ?? lodgingProfile.name;

/** A network's page may differ at each address, by echoing it, and yet has one title and name. Its date goes. */
function strandNamesakes(db: Database): void {
  if (db.count('unvetted_pages') === 0) return;
  const groups = jsonRows<string[]>(
    db,
    `SELECT json_group_array(url) AS json FROM pages JOIN unvetted_pages USING (url)
     WHERE name IS NOT NULL GROUP BY title, name HAVING count(*) > 1`,
  );
  for (const url of groups.filter((urls) => distinct(urls.map(domainOf)).length > 1).flat()) {
    db.run('INSERT OR IGNORE INTO stranded_sites (url, profile) VALUES (?, ?)', url, profileAt(db, url));
    db.run(
      `UPDATE page_bodies SET headers = json_remove(headers, '$.etag', '$."last-modified"')
       WHERE page_id = (SELECT id FROM pages WHERE key = ?)`,
      urlKey(url),
    );
  }
}

function vet(db: Database, url: string): void {
  const key = urlKey(url);
  const profile = profileAt(db, url);
  const strand = (address: string, ledTo: string | null = null): unknown =>
    db.run(
      'INSERT OR IGNORE INTO stranded_sites (url, profile, led_to) VALUES (?, ?, ?)',
      address,
      profile,
      ledTo,
    );
  const sources = redirectsTo(db, key);
  const strangers = sources.filter((source) => siteOf(source) !== siteOf(url));
  const wall = storedWall(db, url);
  if (wall) {
    for (const address of strangers.length > 0 ? sources : [url, ...sources]) strand(address);
    if (wall !== 'shell' && wall !== 'maintenance') forgetPage(db, url);
  } else if (strangers.length > 0 && movedDomainsInto(db, url) > 1)
    for (const source of sources) strand(source, url);
  else if (hasTwinElsewhere(db, url)) strand(url);
}

const redirectsTo = (db: Database, key: string): string[] =>
  jsonRows(
    db,
    `WITH RECURSIVE source (key) AS (
       SELECT ?1 UNION SELECT from_key FROM source JOIN directory_redirects ON to_key = key
     ) SELECT json_quote(key) AS json FROM source WHERE key != ?1`,
    key,
  );

function movedDomainsInto(db: Database, url: string): number {
  const sql =
    'SELECT json_quote(from_key) AS json FROM directory_redirects WHERE to_domain = ? AND moved LIMIT 20';
  return distinct(jsonRows<string>(db, sql, domainOf(url)).map(domainOf)).length;
}

function hasTwinElsewhere(db: Database, url: string): boolean {
  const sql = `SELECT json_quote(url) AS json FROM pages
               WHERE fingerprint = (SELECT fingerprint FROM pages WHERE key = ?) LIMIT 20`;
  return jsonRows<string>(db, sql, urlKey(url)).some((twin) => domainOf(twin) !== domainOf(url));
}

/** A page that several sites seemed to have moved to was a wall, if they have all come back. */
export function noteStranded(db: Database, url: string, wasRead: boolean): void {
  db.run('UPDATE stranded_sites SET tries = tries + 1 WHERE url = ?', url);
  const sql = 'DELETE FROM stranded_sites WHERE url = ? AND (? OR tries >= ?) RETURNING led_to';
  const ledTo = db.value<string | null>(sql, url, wasRead, MOST_TRIES);
  if (ledTo && movedDomainsInto(db, ledTo) === 0) forgetPage(db, ledTo);
}
