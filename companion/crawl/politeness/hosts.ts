import TinyQueue from 'tinyqueue';
import type { FrontierUrl } from '../frontier/frontier.ts';

/** A request for robots.txt: to learn its rules, or to test the network. */
export type RobotsRequest = { url: string; allowPrivate: boolean } & (
  { reason: 'robots'; origin: string; hops: number } | { reason: 'probe' }
);

export interface Host {
  /** With the port, unless that is the default. */
  readonly name: string;
  /** Its best waiting entry; undefined when that must be looked up again. */
  head: FrontierUrl | null | undefined;
  /** These go first, and also while the host is parked. */
  readonly robotsRequests: RobotsRequest[];
  /** A request to it is in flight. */
  busy: boolean;
  /** Its entries wait for something: robots.txt, or proof that the network works. */
  parked: boolean;
  /** Requests started whose results are not recorded yet. */
  unsettled: number;
  readyAt: number;
  /** Unlike `readyAt`, this binds no other crawl and no later run. */
  asideUntil: number;
  crawlDelayMs: number;
  /** Failures since its last good answer. */
  failures: number;
  /** The network was seen to work after the host stopped answering. */
  onLastChance: boolean;
  /** Rises with every change, which voids the host's older places in the queues. */
  version: number;
}

interface Place {
  host: Host;
  version: number;
  rank: number;
  order: number;
}

/** A run does not wait longer than this for a host when it has nothing else to do. */
export const PATIENCE_MS = 3 * 60_000;

/** With more, a host's next URL would be chosen before better links on its latest pages were known. */
const MAX_UNSETTLED = 2;

const lowestFirst = (a: Place, b: Place): number => (a.rank === b.rank ? a.order - b.order : a.rank - b.rank);
const newHeap = (): TinyQueue<Place> => new TinyQueue([], lowestFirst);
const isCurrent = ({ host, version }: Place): boolean => host.version === version;

/** Decides which host is asked next: of those that are due, the one with the best waiting entry. */
export class Hosts {
  readonly #hosts = new Map<string, Host>();
  readonly #changed = new Set<Host>();
  #due = newHeap();
  #resting = newHeap();
  readonly #findHead: (host: string) => FrontierUrl | null;

  constructor(findHead: (host: string) => FrontierUrl | null) {
    this.#findHead = findHead;
  }

  /** The host, for changing: it is given a new place before the next choice. */
  edit(name: string): Host {
    const host = this.#hosts.get(name) ?? this.#add(name);
    this.#changed.add(host);
    return host;
  }

  /** Tells that an entry of this priority now waits at the host, or with none that its entries changed. */
  offer(name: string, priority = Infinity): void {
    const head = this.#hosts.get(name)?.head;
    if (!head || priority > head.priority) this.edit(name).head = undefined;
  }

  /** Whether it is known that nothing waits at the host, and nothing is on its way from it. */
  isDrained(name: string): boolean {
    const host = this.#hosts.get(name);
    return host?.head === null && host.unsettled === 0;
  }

  /** Takes the host to ask now out of the queue. `edit` puts it back. */
  next(now: number): Host | undefined {
    this.#placeChanged(now);
    while ((this.#resting.peek()?.rank ?? Infinity) <= now) {
      const place = this.#resting.pop();
      if (place && isCurrent(place)) this.#place(place.host, now);
    }
    for (let place = this.#due.pop(); place; place = this.#due.pop()) if (isCurrent(place)) return place.host;
    return undefined;
  }

  /** When a host with work is next due; Infinity if there is none. */
  nextDueAt(now: number): number {
    this.#placeChanged(now);
    if (firstCurrent(this.#due)) return now;
    return firstCurrent(this.#resting)?.rank ?? Infinity;
  }

  #add(name: string): Host {
    const idle = { busy: false, parked: false, unsettled: 0, readyAt: 0, asideUntil: 0, crawlDelayMs: 0 };
    const host = {
      name,
      head: undefined,
      robotsRequests: [],
      ...idle,
      failures: 0,
      onLastChance: false,
      version: 0,
    };
    this.#hosts.set(name, host);
    return host;
  }

  #placeChanged(now: number): void {
    // Void places sink to the bottom of a heap and would stay there for the whole crawl.
    if (this.#due.length + this.#resting.length > 4 * this.#hosts.size + 1000) {
      this.#due = newHeap();
      this.#resting = newHeap();
      for (const host of this.#hosts.values()) this.#changed.add(host);
    }
    for (const host of this.#changed) this.#place(host, now);
    this.#changed.clear();
  }

  #place(host: Host, now: number): void {
    const version = ++host.version;
    if (host.busy) return;
    let [rank, order] = [-Infinity, 0];
    if (host.robotsRequests.length === 0) {
      if (host.parked || host.unsettled >= MAX_UNSETTLED) return;
      if (host.head === undefined) host.head = this.#findHead(host.name);
      if (!host.head) return;
      [rank, order] = [-host.head.priority, host.head.id];
    }
    const dueAt = Math.max(host.readyAt, host.asideUntil);
    if (dueAt > now) this.#resting.push({ host, version, rank: dueAt, order });
    else this.#due.push({ host, version, rank, order });
  }
}

function firstCurrent(heap: TinyQueue<Place>): Place | undefined {
  for (let place = heap.peek(); place && !isCurrent(place); place = heap.peek()) heap.pop();
  return heap.peek();
}
