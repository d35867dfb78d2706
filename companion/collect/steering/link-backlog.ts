import { domainOf } from '../../../core/sites/site.ts';
import { urlKey } from '../../../core/page/url.ts';
import type { Database } from '../../store/database.ts';
import { RANK } from './link-ranks.ts';

/** A link that may be worth following. */
export interface RankedLink {
  url: string;
  rank: number;
  /** Links followed since the last page about the region. */
  distance: number;
}

/** A `given` link came from a source or a redirect, and does not count toward its domain's allowance. */
type State = 'held' | 'released' | 'given';

interface BacklogLink extends RankedLink {
  key: string;
  shape: string;
  state: State;
}

interface Queue {
  held: Set<BacklogLink>;
  released: number;
  /** Released or given, and not yet seen. */
  underWay: number;
  /** By the shape of the address: pages asked for, and those that brought a new fact. */
  yields: Map<string, { pages: number; useful: number }>;
}

/** A link under this rank waits until its domain has little else under way, as better ones may yet come. */
const PROMISING = 50;
const MOST_UNDER_WAY = { promising: 24, other: 3 };
const MOST_HELD = 5000;
const YIELD_WEIGHT = 60;
/** After 40 pages of one shape, plus 10 for each that brought a new fact, its low-ranked links are passed over. */
const LOW_YIELD = { afterPages: 40, pagesPerUseful: 10 };

/** `/hotel/123/reviews?page=2` gives `/hotel/0/reviews?page`, and `/area/tokyo` gives `/area/0`. */
function shapeOf(url: string): string {
  const { pathname, searchParams } = new URL(url);
  const segments = pathname
    .split('/')
    .filter(Boolean)
    .map((segment) => (/\d|-.*-|%/.test(segment) ? '0' : segment));
  if (segments.length > 1 && !segments.includes('0')) segments.splice(-1, 1, '0');
  return `${segments.join('/')}?${[...searchParams.keys()].sort().join('&')}`;
}

/** Holds links back, and lets each domain's best go to the crawl as far as the domain's allowance reaches. */
export class LinkBacklog {
  readonly #db: Database;
  readonly #collectionId: number;
  readonly #entries = new Map<string, BacklogLink>();
  readonly #queues = new Map<string, Queue>();

  constructor(db: Database, collectionId: number) {
    this.#db = db;
    this.#collectionId = collectionId;
    const sql = 'SELECT url, rank, distance, state FROM collection_leads WHERE collection_id = ?';
    for (const { state, ...link } of db.all<RankedLink & { state: State }>(sql, collectionId)) {
      this.#place(link, state);
    }
  }

  distanceOf(url: string): number | undefined {
    return this.#entries.get(urlKey(url))?.distance;
  }

  wasReleased(url: string): boolean {
    return this.#entries.get(urlKey(url))?.state === 'released';
  }

  offer(link: RankedLink): void {
    const known = this.#entries.get(urlKey(link.url));
    if (!known) {
      if (this.#queueOf(link.url).held.size < MOST_HELD) this.#save(this.#place(link, 'held'));
    } else if (known.state === 'held' && (link.rank > known.rank || link.distance < known.distance)) {
      known.rank = Math.max(known.rank, link.rank);
      known.distance = Math.min(known.distance, link.distance);
      this.#save(known);
    }
  }

  /** Notes an address that reaches the crawl by another way. */
  give(url: string): void {
    const known = this.#entries.get(urlKey(url));
    if (known && known.state !== 'held') return;
    const queue = this.#queueOf(url);
    if (known) queue.held.delete(known);
    this.#send(queue, this.#place({ url, rank: 0, distance: 1 }, 'given'));
  }

  arrived(url: string, wasUseful: boolean): void {
    this.give(url);
    const queue = this.#queueOf(url);
    queue.underWay = Math.max(0, queue.underWay - 1);
    const shapeYield = queue.yields.get(shapeOf(url));
    if (shapeYield && wasUseful) shapeYield.useful += 1;
  }

  release(domain: string, allowance: number): RankedLink[] {
    const queue = this.#queues.get(domain);
    const released: RankedLink[] = [];
    while (queue && queue.released < allowance && queue.underWay < MOST_UNDER_WAY.promising) {
      const best = bestOf(queue);
      if (!best || (best.score < PROMISING && queue.underWay >= MOST_UNDER_WAY.other)) break;
      queue.held.delete(best.entry);
      queue.released += 1;
      best.entry.state = 'released';
      this.#send(queue, best.entry);
      released.push(best.entry);
    }
    return released;
  }

  /** For when the crawl has run dry: what never arrived has failed, and no longer holds its domain up. */
  releaseAll(allowanceOf: (domain: string) => number): RankedLink[] {
    return [...this.#queues].flatMap(([domain, queue]) => {
      // Starting below zero lets more through, so that a domain of dead links is done in few passes.
      queue.underWay = -MOST_UNDER_WAY.promising;
      const released = this.release(domain, allowanceOf(domain));
      queue.underWay = released.length;
      return released;
    });
  }

  /** A page counts as useless until it arrives, so that one shape cannot use up the allowance untested. */
  #send(queue: Queue, entry: BacklogLink): void {
    const { pages = 0, useful = 0 } = queue.yields.get(entry.shape) ?? {};
    queue.yields.set(entry.shape, { pages: pages + 1, useful });
    queue.underWay += 1;
    this.#save(entry);
  }

  #queueOf(url: string): Queue {
    const domain = domainOf(url);
    const queue = this.#queues.get(domain) ?? {
      held: new Set(),
      released: 0,
      underWay: 0,
      yields: new Map(),
    };
    this.#queues.set(domain, queue);
    return queue;
  }

  #place(link: RankedLink, state: State): BacklogLink {
    const entry = { ...link, key: urlKey(link.url), shape: shapeOf(link.url), state };
    this.#entries.set(entry.key, entry);
    if (state === 'held') this.#queueOf(link.url).held.add(entry);
    if (state === 'released') this.#queueOf(link.url).released += 1;
    return entry;
  }

  #save({ key, url, rank, distance, state }: BacklogLink): void {
    const sql = 'REPLACE INTO collection_leads VALUES (?, ?, ?, ?, ?, ?)';
    this.#db.run(sql, this.#collectionId, key, url, rank, distance, state);
  }
}

function bestOf({ held, yields }: Queue): { entry: BacklogLink; score: number } | null {
  let best: { entry: BacklogLink; score: number } | null = null;
  for (const entry of held) {
    const seen = yields.get(entry.shape);
    if (
      seen &&
      seen.pages >= LOW_YIELD.afterPages + LOW_YIELD.pagesPerUseful * seen.useful &&
      entry.rank < RANK.nextPage
    )
      continue;
    const score = entry.rank + (seen ? YIELD_WEIGHT * ((seen.useful + 1) / (seen.pages + 2) - 0.5) : 0);
    if (!best || score > best.score) best = { entry, score };
  }
  return best;
}
