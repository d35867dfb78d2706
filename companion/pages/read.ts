import { urlKey } from '../../core/page/url.ts';
import type { PageFilter, ListedPage } from '../../core/protocol/crawl.ts';
import { decodeText } from '../decode.ts';
import type { HeaderMap } from '../net/headers.ts';
import type { Database, SqlValue } from '../store/database.ts';
import { unpackBody, type PackedAnswer } from './packing.ts';

/** The body stays on disk until one of the functions is called. */
export interface StoredPage extends ListedPage {
  id: number;
  answer(): { headers: HeaderMap; body: Buffer };
  html(): string;
}

type PageRow = Omit<ListedPage, 'noindex'> & { id: number; noindex: number };

const SELECT = `SELECT id, url, title, status, fetched_at AS fetchedAt, bytes, language, verdict, name,
  class_name AS className, score, noindex,
  (SELECT url FROM pages AS first WHERE first.fingerprint = pages.fingerprint AND first.id < pages.id
   ORDER BY first.id LIMIT 1) AS duplicateOf
  FROM pages`;

/** A page that asks not to be indexed is listed, but no search finds it. */
const FILTER = `(?1 IS NULL OR id IN (SELECT page_id FROM crawl_pages WHERE crawl_id = ?1))
  AND (?2 IS NULL OR ?2 IN (class_name, verdict))
  AND (?3 IS NULL OR (NOT noindex AND instr(lower(url || ' ' || title), lower(?3)) > 0))`;

const BATCH = 500;

const filterValues = ({ crawlId, className, query }: PageFilter): SqlValue[] => [
  crawlId ?? null,
  className || null,
  query || null,
];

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
  return { ...row, noindex: row.noindex === 1, answer, html };
}

export function summaryOf({ id: _id, answer: _answer, html: _html, ...summary }: StoredPage): ListedPage {
  return summary;
}

export function storedPage(db: Database, url: string): StoredPage | undefined {
  const row = db.get<PageRow>(`${SELECT} WHERE key = ?`, urlKey(url));
  return row && pageOf(db, row);
}

/** Oldest first, a few at a time, so the store may be written to meanwhile. */
export function* storedPages(db: Database, filter: PageFilter = {}, afterId = 0): Generator<StoredPage> {
  for (let last = afterId; ;) {
    const sql = `${SELECT} WHERE ${FILTER} AND id > ?4 ORDER BY id LIMIT ${BATCH}`;
    const rows = db.all<PageRow>(sql, ...filterValues(filter), last);
    for (const row of rows) yield pageOf(db, row);
    if (rows.length < BATCH) return;
    last = rows.at(-1)?.id ?? last;
  }
}

/** Newest first. */
export function listPages(
  db: Database,
  { offset, limit, ...filter }: PageFilter & { offset: number; limit: number },
): { pages: ListedPage[]; total: number } {
  const values = filterValues(filter);
  const rows = db.all<PageRow>(
    `${SELECT} WHERE ${FILTER} ORDER BY id DESC LIMIT ?4 OFFSET ?5`,
    ...values,
    limit,
    offset,
  );
  const total = db.count(`pages WHERE ${FILTER}`, ...values);
  return { pages: rows.map((row) => summaryOf(pageOf(db, row))), total };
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
