import type { DirectoryView } from '../../core/directory/choose/directory-view.ts';
import type { PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import { urlKey } from '../../core/page/url.ts';
import { remember } from '../../core/remember.ts';
import type { Database } from '../store/database.ts';
import { EACH, jsonRows } from './json-rows.ts';
import { readReputation } from './reputations.ts';

const MOST_HOPS = 5;

/** The same page may be stored under http, https and www. */
export function spellingsOf(key: string): string[] {
  const rest = key.replace(/^https?:\/\/(www\.)?/, '');
  return ['http://', 'https://', 'http://www.', 'https://www.'].map((start) => start + rest);
}

export function directoryView(db: Database, profile: string): DirectoryView {
  return {
    reputationOf: remember((domain) => readReputation(db, profile, domain)),
    hasMoved: (url) =>
      db.count(
        `directory_redirects WHERE moved AND from_key IN ${EACH}`,
        JSON.stringify(spellingsOf(urlKey(url))),
      ) > 0,
    visit(start) {
      let url = start;
      for (let hop = 0; hop < MOST_HOPS; hop++) {
        const keys = JSON.stringify(spellingsOf(urlKey(url)));
        const [found] = jsonRows<PageSummary | string>(
          db,
          `SELECT json FROM (
             SELECT json_set(body, '$.gone', gone) AS json, iif(gone IS NULL, 0, 2) AS rank
             FROM page_summaries WHERE key IN ${EACH} AND profile = ?
             UNION ALL
             SELECT json_quote(to_key), 1 FROM directory_redirects WHERE from_key IN ${EACH} AND to_key NOT IN ${EACH}
           ) ORDER BY rank LIMIT 1`,
          keys,
          profile,
          keys,
          keys,
        );
        if (typeof found !== 'string') return { url, page: found ?? null };
        url = found;
      }
      return { url: start, page: null };
    },
  };
}
