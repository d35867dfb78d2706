import type { PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import { urlKey } from '../../core/page/url.ts';
import type { Judgement } from '../../core/verdict/page/judge.ts';
import { addPageSummary } from '../directory/intake.ts';
import type { HeaderMap } from '../net/headers.ts';
import type { Database } from '../store/database.ts';
import type { PackedAnswer } from './packing.ts';
import { mayStoreWall, type StoredWall } from './walls.ts';

/** The part of a page's analysis that is stored with it. */
export interface StoredAnalysis {
  title: string;
  judgement: Judgement;
  summary: PageSummary;
  /** Equal for pages with the same text; null for a page with none. */
  fingerprint: string | null;
  noindex: boolean;
  wall: StoredWall | null;
}

export type PageToStore = PackedAnswer & { bytes: number; analysis: StoredAnalysis };

/** The body is stored unpacked and whole, and cookies are not kept. */
const DROPPED_HEADERS = new Set([
  'content-encoding',
  'content-length',
  'transfer-encoding',
  'connection',
  'keep-alive',
  'set-cookie',
]);

const keptHeaders = (headers: HeaderMap): string =>
  JSON.stringify(headers, (name, value: unknown) => (DROPPED_HEADERS.has(name) ? undefined : value));

/** A site's own shell or notice may still say whose site it is. Any other wall is no one's word. */
export const speaksForSite = ({ wall, summary }: StoredAnalysis): boolean =>
  !wall || ((wall === 'shell' || wall === 'maintenance') && summary.tier === 0);

/**
 * Stores a page, in place of an earlier copy, and tells the directory. Returns null for a wall that would
 * replace a page. Call it inside a transaction.
 */
export function writePage(
  db: Database,
  { status, headers, packed, bytes, analysis }: PageToStore,
  fetchedAt: number,
): { id: number; isDuplicate: boolean } | null {
  const { title, judgement, noindex, fingerprint, summary, wall } = analysis;
  const { url, language, kind, name } = judgement;
  if (wall && !mayStoreWall(db, url, wall)) return null;
  const speaks = speaksForSite(analysis);
  const headerText = keptHeaders(headers);
  const { id } = db.get<{ id: number }>(
    `INSERT INTO pages (key, url, status, fetched_at, bytes, stored_bytes, title, language, verdict, name,
       noindex, fingerprint, wall)
     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
     ON CONFLICT DO UPDATE SET url = ?2, status = ?3, fetched_at = ?4, bytes = ?5, stored_bytes = ?6, title = ?7,
       language = ?8, verdict = ?9, name = ?10, noindex = ?11, fingerprint = ?12, wall = ?13
     RETURNING id`,
    urlKey(url),
    url,
    status,
    fetchedAt,
    bytes,
    packed.length + headerText.length,
    title,
    language,
    speaks ? kind : 'other',
    speaks ? name : null,
    noindex,
    fingerprint,
    wall,
  ) as { id: number };
  db.run('INSERT OR REPLACE INTO page_bodies VALUES (?, ?, ?)', id, headerText, packed);
  if (speaks) addPageSummary(db, summary);
  const original = db.get('SELECT id FROM pages WHERE fingerprint = ? AND id < ? LIMIT 1', fingerprint, id);
  return { id, isDuplicate: original !== undefined };
}
