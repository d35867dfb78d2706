import QuickLRU from 'quick-lru';
import type { CrawlSettings, SkipCause } from '../../../core/protocol/crawl.ts';
import { isPrivateHostname } from '../../../core/sites/private-address.ts';
import type { Hosts } from '../politeness/hosts.ts';
import { countCause, type Counts } from './counts.ts';
import { entryFor, type Discovery } from '../frontier/entries.ts';
import type { Frontier, NewFrontierUrl } from '../frontier/frontier.ts';
import { Scope } from '../frontier/scope.ts';
import { Traps } from '../frontier/traps.ts';

const FILE_EXTENSIONS =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|css|woff2?|ttf|pdf|ps|eps|dvi|docx?|xlsx?|pptx?|zip|tgz|gz|tar|rar|7z|exe|dmg|apk|iso|mp[34g]|mpeg|mov|avi|wmv|webm|wav|ics)$/i;

/** In `#offered`: the URL has been taken, so no link can improve on it. */
const CLOSED = Infinity;
/** In `#offered`: the URL has been counted as skipped, but another link may yet admit it. */
const SKIPPED = -Infinity;

/** Lets links into the frontier, and counts those that it turns away by cause. */
export class LinkFilter {
  readonly scope: Scope;
  readonly #traps: Traps;
  readonly #settings: CrawlSettings;
  readonly #frontier: Frontier;
  readonly #hosts: Hosts;
  readonly #counts: Counts;
  /** The best priority offered for each recent key. It spares the database the links on every page of a site. */
  readonly #offered = new QuickLRU<string, number>({ maxSize: 50_000 });
  readonly #pending: NewFrontierUrl[] = [];
  #isGathering = false;

  constructor(settings: CrawlSettings, frontier: Frontier, hosts: Hosts, counts: Counts) {
    this.scope = new Scope(settings, frontier.rootUrls());
    this.#traps = new Traps(settings.patternBudget, frontier.countsByPattern());
    this.#settings = settings;
    this.#frontier = frontier;
    this.#hosts = hosts;
    this.#counts = counts;
  }

  isClosed(key: string): boolean {
    return this.#offered.get(key) === CLOSED;
  }

  close(key: string): void {
    this.#offered.set(key, CLOSED);
  }

  skip(key: string, cause: SkipCause): void {
    if (this.#offered.get(key) !== undefined) return;
    this.#offered.set(key, SKIPPED);
    countCause(this.#counts, cause);
  }

  /** What a sitemap lists (`isListed`) is finite, and so no trap. */
  admit(address: string, discovery: Discovery & { key: string; isListed?: boolean }): void {
    if ((this.#offered.get(discovery.key) ?? SKIPPED) >= discovery.priority) return;
    const url = new URL(address);
    const entry = entryFor(url, discovery);
    const cause = this.#skipCause(url, entry);
    if (cause && !(cause === 'trap' && discovery.isListed)) return this.skip(entry.key, cause);
    this.#offered.set(entry.key, entry.priority);
    this.enter(entry);
  }

  /** Adds the entry, or raises the one that is waiting, without the checks of `admit`. */
  enter(entry: NewFrontierUrl): void {
    this.#traps.count(entry.pattern, 1);
    this.#pending.push(entry);
    if (!this.#isGathering) this.#store();
  }

  /** What `work` admits is stored together when it ends. */
  together(work: () => void): void {
    this.#isGathering = true;
    try {
      work();
    } finally {
      this.#isGathering = false;
    }
    this.#store();
  }

  #store(): void {
    const entries = this.#pending.splice(0);
    const added = this.#frontier.add(entries);
    for (const entry of entries) {
      if (added.delete(entry.key)) {
        this.#counts.waiting += 1;
        this.#hosts.offer(entry.host, entry.priority);
      } else {
        this.#traps.count(entry.pattern, -1);
        const host = this.#frontier.raise(entry);
        if (host) this.#hosts.offer(host);
      }
    }
  }

  #isTrap(url: URL, pattern: number): boolean {
    if (!this.#traps.catches(url, pattern)) return false;
    // Pending entries were counted as new, which some may not be.
    this.#store();
    return this.#traps.catches(url, pattern);
  }

  #skipCause(url: URL, { purpose, depth, allowPrivate, pattern }: NewFrontierUrl): SkipCause | null {
    const { maxDepth, sitemaps } = this.#settings;
    if (!allowPrivate && isPrivateHostname(url.hostname)) return 'private-address';
    if (maxDepth !== null && depth > maxDepth) return 'too-deep';
    if (purpose === 'sitemap') {
      if (sitemaps === 'off') return 'not-html';
    } else if (!this.scope.covers(url)) return 'out-of-scope';
    else if (FILE_EXTENSIONS.test(url.pathname)) return 'not-html';
    return this.#isTrap(url, pattern) ? 'trap' : null;
  }
}
