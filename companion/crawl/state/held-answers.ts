import {
  ENOUGH_ANSWERING,
  type FoundPage,
  type Known,
} from '../../../core/directory/losses/weigh-changes.ts';
import { urlKey } from '../../../core/page/url.ts';
import { domainOf } from '../../../core/sites/site.ts';
import { jsonRows } from '../../directory/json-rows.ts';
import { fromJsonForm, toJsonForm, type InJson } from '../../pages/packing.ts';
import type { PageToStore } from '../../pages/write.ts';
import type { Database } from '../../store/database.ts';

/** A redirect has only `next`. A page that refreshes has both it and `found`. */
export interface HeldAnswer {
  key: string;
  url: string;
  /** Null for an address that a held redirect led to. */
  known: Known | null;
  next?: string;
  found?: FoundPage | 'not-found';
  /** A page's place in `crawl_pages`. */
  ordinal?: number;
}

/** The answers that would change what the directory holds, kept from it until the run ends. */
export class HeldAnswers {
  /** A few domains that gave ordinary pages in this run. */
  readonly answering = new Set<string>();
  readonly #db: Database;
  readonly #crawlId: number;

  constructor(db: Database, crawlId: number) {
    this.#db = db;
    this.#crawlId = crawlId;
  }

  noteOrdinaryPage(url: string): void {
    if (this.answering.size < ENOUGH_ANSWERING) this.answering.add(domainOf(url));
  }

  add(answer: HeldAnswer, page?: PageToStore): void {
    this.#db.run(
      'INSERT OR REPLACE INTO held_answers VALUES (?, ?, ?, ?, ?)',
      this.#crawlId,
      answer.key,
      answer.next ? urlKey(answer.next) : null,
      JSON.stringify(answer),
      page ? JSON.stringify(toJsonForm(page)) : null,
    );
  }

  leadTo(key: string): boolean {
    return this.#db.count('held_answers WHERE crawl_id = ? AND next_key = ?', this.#crawlId, key) > 0;
  }

  all(): HeldAnswer[] {
    return jsonRows(
      this.#db,
      'SELECT answer AS json FROM held_answers WHERE crawl_id = ? ORDER BY rowid',
      this.#crawlId,
    );
  }

  /** Ends the hold on an answer, and returns its page if it has one. */
  release(key: string): PageToStore | null {
    const sql = 'DELETE FROM held_answers WHERE crawl_id = ? AND key = ? RETURNING page';
    const page = this.#db.value<string | null>(sql, this.#crawlId, key);
    return page ? fromJsonForm(JSON.parse(page) as InJson<PageToStore>) : null;
  }
}
