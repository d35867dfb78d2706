import type { Database } from '../../store/database.ts';

/**
 * What a domain can tell about the region, and how many more of its pages each new fact pays for. A region
 * has only so many facts, so a portal is left once its pages stop bringing new ones.
 */
const PAGES_EARNED = {
  /** It has a page about the region, on whatever subject. */
  presence: 4,
  /** It holds a site that may be an establishment's own. */
  candidate: 12,
  /** It holds a page about the region's establishments. */
  publisher: 20,
  number: 2,
  name: 2,
  address: 2,
  /** Another site that it links to. */
  link: 1,
  /** One of its pages that is linked from the region. */
  entrance: 4,
  /** A town and an in-region number that was printed with it. */
  town: 0,
};

export type FactKind = keyof typeof PAGES_EARNED;

/** Enough for a home page, its frames and its access page. */
const FIRST_LOOK = 5;
const MOST_PAGES_OF_A_DOMAIN = 3000;

export class Facts {
  readonly #db: Database;
  readonly #collectionId: number;
  readonly #known = new Set<string>();
  readonly #earned = new Map<string, number>();
  readonly #values = new Map<FactKind, Set<string>>();

  constructor(db: Database, collectionId: number) {
    this.#db = db;
    this.#collectionId = collectionId;
    const sql = 'SELECT domain, kind, value FROM collection_facts WHERE collection_id = ?';
    for (const row of db.all<{ domain: string; kind: FactKind; value: string }>(sql, collectionId)) {
      this.#count(row.domain, row.kind, row.value);
    }
  }

  /** Returns whether the domain had not told this before. */
  add(domain: string, kind: FactKind, value = ''): boolean {
    if (!this.#count(domain, kind, value)) return false;
    const sql = 'INSERT OR IGNORE INTO collection_facts VALUES (?, ?, ?, ?)';
    this.#db.run(sql, this.#collectionId, domain, kind, value);
    return true;
  }

  /** From all domains. */
  valuesOf(kind: FactKind): ReadonlySet<string> {
    return this.#values.get(kind) ?? new Set();
  }

  /** How many pages of a domain may be fetched, besides those that a source gave. */
  allowanceOf(domain: string): number {
    return Math.min(MOST_PAGES_OF_A_DOMAIN, FIRST_LOOK + (this.#earned.get(domain) ?? 0));
  }

  #count(domain: string, kind: FactKind, value: string): boolean {
    const key = `${domain} ${kind} ${value}`;
    if (this.#known.has(key)) return false;
    this.#known.add(key);
    this.#earned.set(domain, (this.#earned.get(domain) ?? 0) + PAGES_EARNED[kind]);
    this.#values.set(kind, (this.#values.get(kind) ?? new Set<string>()).add(value));
    return true;
  }
}
