import { pageSearch } from '../../core/page/search.ts';
import { urlKey } from '../../core/page/url.ts';
import type { PageFilter, ListedPage } from '../../core/protocol/crawl.ts';
import { decodeText } from '../decode.ts';
import type { HeaderMap } from '../net/headers.ts';
import type { Database } from '../store/database.ts';
import { unpackBody, type PackedAnswer } from './packing.ts';
import { selectionOf, type Selection } from './selection.ts';

/** The body stays on disk until one of the functions is called. */
export interface StoredPage extends ListedPage {
  id: number;
  answer(): { headers: HeaderMap; body: Buffer };
  html(): string;
}

type PageRow = Omit<ListedPage, 'noindex' | 'unlike'> & {
  id: number;
  noindex: number;
  unlike: number | null;
};

const select = ({ columns, rows }: Selection): string =>
  `SELECT id, url, title, status, fetched_at AS fetchedAt, bytes, language, name, noindex, ${columns},
  (SELECT url FROM pages AS first WHERE first.fingerprint = pages.fingerprint AND first.id < pages.id
   ORDER BY first.id LIMIT 1) AS duplicateOf
  FROM ${rows}`;

const BATCH = 500;

function pageOf(db: Database, row: PageRow): StoredPage {
  const answer: StoredPage['answer'] = () => {
    const sql = 'SELECT headers, packed FROM page_bodies WHERE page_id = ?';
    const stored = db.get<{ headers: string; packed: Uint8Array }>(sql, row.id);
    // Another process may have evicted it since it was listed.
    if (!stored) return { headers: {}, body: Buffer.alloc(0) };
    return { headers: JSON.parse(stored.headers) as HeaderMap, body: unpackBody(stored.packed) };
  };
  const html = (): string => {
    const { headers, body } = answer();
    return decodeText(body, headers['content-type']);
  };
  return { ...row, noindex: row.noindex === 1, unlike: row.unlike === 1, answer, html };
}

export function summaryOf({ id: _id, answer: _answer, html: _html, ...summary }: StoredPage): ListedPage {
  return summary;
}

export function storedPage(db: Database, url: string): StoredPage | undefined {
  const all = selectionOf(db, {});
  const row = db.get<PageRow>(`${select(all)} AND key = ?4`, ...all.values, urlKey(url));
  return row && pageOf(db, row);
}

/** Oldest first, a few at a time, so the store may be written to meanwhile. */
export function* storedPages(db: Database, filter: PageFilter = {}, afterId = 0): Generator<StoredPage> {
  const selection = selectionOf(db, filter);
  for (const ids of idBatches(db, selection, filter.query, afterId))
    for (const row of rowsOf(db, selection, ids)) yield pageOf(db, row);
}

/** Newest first. */
export function listPages(
  db: Database,
  { offset, limit, ...filter }: PageFilter & { offset: number; limit: number },
): { pages: ListedPage[]; total: number } {
  const selection = selectionOf(db, filter);
  const { rows, values } = selection;
  const listed = (found: PageRow[]): ListedPage[] => found.map((row) => summaryOf(pageOf(db, row)));
  if (!filter.query) {
    const sql = `${select(selection)} ORDER BY id DESC LIMIT ?4 OFFSET ?5`;
    return { pages: listed(db.all(sql, ...values, limit, offset)), total: db.count(rows, ...values) };
  }
  const ids = [...idBatches(db, selection, filter.query)].flat().reverse();
  return {
    pages: listed(rowsOf(db, selection, ids.slice(offset, offset + limit))).reverse(),
    total: ids.length,
  };
}

/** The search is not in SQL, whose `lower` knows only ASCII. It finds no page that asks not to be indexed. */
function* idBatches(db: Database, { rows, values }: Selection, query = '', afterId = 0): Generator<number[]> {
  const sql = `SELECT json_group_array(json_object('id', id, 'url', url, 'title', title)) FROM (
    SELECT id, url, title FROM ${rows} AND id > ?4 AND NOT (noindex AND ?5) ORDER BY id LIMIT ${BATCH})`;
  const isFound = pageSearch(query);
  for (let last = afterId; ;) {
    const pages = JSON.parse(db.value<string>(sql, ...values, last, query !== '')!) as Pick<
      PageRow,
      'id' | 'url' | 'title'
    >[];
    yield pages.filter(isFound).map(({ id }) => id);
    if (pages.length < BATCH) return;
    last = pages.at(-1)!.id;
  }
}

function rowsOf(db: Database, selection: Selection, ids: number[]): PageRow[] {
  const sql = `${select(selection)} AND id IN (SELECT value FROM json_each(?4)) ORDER BY id`;
  return db.all(sql, ...selection.values, JSON.stringify(ids));
}

/**
 * The stored copy of a page, if a conditional request can tell whether it is still good. A wall or a parking
 * page is newer than the site that it hides, which would answer "not modified" for ever.
 */
export function revalidatableAnswer(db: Database, key: string): PackedAnswer | undefined {
  const row = db.get<{ status: number; headers: string; packed: Uint8Array }>(
    `SELECT status, headers, packed FROM pages JOIN page_bodies ON page_id = id
     WHERE key = ?1 AND coalesce(headers ->> '$.etag', headers ->> '$."last-modified"') IS NOT NULL AND wall IS NULL
       AND NOT EXISTS (SELECT 1 FROM page_summaries WHERE key = ?1 AND gone IS NOT NULL)
       AND NOT EXISTS (SELECT 1 FROM pages AS twin WHERE twin.fingerprint = pages.fingerprint AND twin.id != pages.id)`,
    key,
  );
  if (!row) return undefined;
  const headers = JSON.parse(row.headers) as HeaderMap;
  return { status: row.status, headers, packed: row.packed };
}
