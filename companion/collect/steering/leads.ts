import { domainOf } from '../../../core/sites/site.ts';
import { urlKey } from '../../../core/page/url.ts';
import type { Database } from '../../store/database.ts';
import { RANK } from './link-ranks.ts';

/** A link that may be worth following. */
export interface Lead {
  url: string;
  rank: number;
  /** Links followed since the last page about the region. */
  distance: number;
}

/** `given` leads came from a source or a redirect, and cost their domain nothing. */
type State = 'held' | 'released' | 'given';

interface HeldLead extends Lead {
  key: string;
  shape: string;
  state: State;
}

interface Queue {
  held: Set<HeldLead>;
  released: number;
  /** Released or given, and not yet seen. */
  underWay: number;
  /** By the shape of the address: pages asked for, and those that told something new. */
  yields: Map<string, { pages: number; fruitful: number }>;
}

/** A lead under this rank waits until its domain has little else under way, as better ones may yet come. */
const PROMISING = 50;
const MOST_UNDER_WAY = { promising: 24, other: 3 };
const MOST_HELD = 5000;
const YIELD_WEIGHT = 60;
/** When pages of one shape have told so little, only links with telling words still lead to more of them. */
const BARREN = { afterPages: 40, pagesPerFruit: 10 };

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
export class Leads {
  readonly #db: Database;
  readonly #collectionId: number;
  readonly #entries = new Map<string, HeldLead>();
  readonly #queues = new Map<string, Queue>();

  constructor(db: Database, collectionId: number) {
    this.#db = db;
    this.#collectionId = collectionId;
    const sql = 'SELECT url, rank, distance, state FROM collection_leads WHERE collection_id = ?';
    for (const { state, ...lead } of db.all<Lead & { state: State }>(sql, collectionId)) {
      this.#place(lead, state);
    }
  }

  distanceOf(url: string): number | undefined {
    return this.#entries.get(urlKey(url))?.distance;
  }

  wasReleased(url: string): boolean {
    return this.#entries.get(urlKey(url))?.state === 'released';
  }

  offer(lead: Lead): void {
    const known = this.#entries.get(urlKey(lead.url));
    if (!known) {
      if (this.#queueOf(lead.url).held.size < MOST_HELD) this.#save(this.#place(lead, 'held'));
    } else if (known.state === 'held' && (lead.rank > known.rank || lead.distance < known.distance)) {
      known.rank = Math.max(known.rank, lead.rank);
      known.distance = Math.min(known.distance, lead.distance);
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

  arrived(url: string, wasFruitful: boolean): void {
    this.give(url);
    const queue = this.#queueOf(url);
    queue.underWay = Math.max(0, queue.underWay - 1);
    const shapeYield = queue.yields.get(shapeOf(url));
    if (shapeYield && wasFruitful) shapeYield.fruitful += 1;
  }

  release(domain: string, allowance: number): Lead[] {
    const queue = this.#queues.get(domain);
    const released: Lead[] = [];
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
  releaseAll(allowanceOf: (domain: string) => number): Lead[] {
    return [...this.#queues].flatMap(([domain, queue]) => {
      // Starting below zero lets more through, so that a domain of dead links is done in few passes.
      queue.underWay = -MOST_UNDER_WAY.promising;
      const released = this.release(domain, allowanceOf(domain));
      queue.underWay = released.length;
      return released;
    });
  }

  /** A page counts as fruitless until it arrives, so that one shape cannot use up the allowance untested. */
  #send(queue: Queue, entry: HeldLead): void {
    const { pages = 0, fruitful = 0 } = queue.yields.get(entry.shape) ?? {};
    queue.yields.set(entry.shape, { pages: pages + 1, fruitful });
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

  #place(lead: Lead, state: State): HeldLead {
    const entry = { ...lead, key: urlKey(lead.url), shape: shapeOf(lead.url), state };
    this.#entries.set(entry.key, entry);
    if (state === 'held') this.#queueOf(lead.url).held.add(entry);
    if (state === 'released') this.#queueOf(lead.url).released += 1;
    return entry;
  }

  #save({ key, url, rank, distance, state }: HeldLead): void {
    const sql = 'REPLACE INTO collection_leads VALUES (?, ?, ?, ?, ?, ?)';
    this.#db.run(sql, this.#collectionId, key, url, rank, distance, state);
  }
}

function bestOf({ held, yields }: Queue): { entry: HeldLead; score: number } | null {
  let best: { entry: HeldLead; score: number } | null = null;
  for (const entry of held) {
    const seen = yields.get(entry.shape);
    if (
      seen &&
      seen.pages >= BARREN.afterPages + BARREN.pagesPerFruit * seen.fruitful &&
      entry.rank < RANK.nextPage
    )
      continue;
    const score = entry.rank + (seen ? YIELD_WEIGHT * ((seen.fruitful + 1) / (seen.pages + 2) - 0.5) : 0);
    if (!best || score > best.score) best = { entry, score };
  }
  return best;
}
