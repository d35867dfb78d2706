import type { Focus } from '../../../core/focus/focus.ts';
import type { PageSummary } from '../../../core/directory/summarise/summarise-page.ts';
import type { Judgement } from '../../../core/verdict/page/judge.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import type { PageLink } from '../../../core/protocol/page.ts';
import { RedirectCookies } from '../../net/cookies.ts';
import type { Failure } from '../../net/failure.ts';
import type { Database } from '../../store/database.ts';
import { Frontier, type FrontierUrl } from '../frontier/frontier.ts';
import { HeldAnswers } from './held-answers.ts';
import { LinkFilter } from './link-filter.ts';
import { OpenDomains } from './open-domains.ts';
import { Hosts, type RobotsRequest } from '../politeness/hosts.ts';
import { NetworkWatch } from '../politeness/network-watch.ts';
import { RobotsCache } from '../politeness/robots-cache.ts';
import { Turns } from '../politeness/turns.ts';
import type { PackedAnswer } from '../../pages/packing.ts';
import { loadFocus } from './setup.ts';
import { countsOf, type Counts } from './counts.ts';

export interface SteeredPage {
  url: string;
  depth: number;
  title: string;
  judgement: Judgement;
  summary: PageSummary;
  links: PageLink[];
}

export interface RunOptions {
  /** Stops the run and leaves the crawl interrupted. */
  signal?: AbortSignal;
  onProgress?(crawl: Crawl): void;
  /** One line about a seed that failed, a host that was put aside, or the network. */
  onNotice?(text: string): void;
  /** Chooses the links to follow, in place of the focus; higher priorities go first. It runs in a transaction. */
  steer?(page: SteeredPage): { url: string; priority: number }[];
  /** Gets each page in place of the store, and then none of its links is followed. */
  takePage?(entry: FrontierUrl, answer: PackedAnswer): void;
  /** Waits for a lost network to return, instead of pausing. */
  waitForNetwork?: boolean;
}

/** A request that has been decided on. */
export type CrawlRequest = { host: string } & ({ entry: FrontierUrl } | { robots: RobotsRequest });

/** What the stages of one run share. */
export interface Run {
  db: Database;
  crawl: Crawl;
  options: RunOptions;
  counts: Counts;
  focus: Focus;
  frontier: Frontier;
  linkFilter: LinkFilter;
  hosts: Hosts;
  turns: Turns;
  robots: RobotsCache;
  network: NetworkWatch;
  cookies: RedirectCookies;
  held: HeldAnswers;
  openDomains: OpenDomains;
  /** Origins that cannot be reached, whose entries fail without a request. */
  deadOrigins: Map<string, Failure>;
}

/** Picks up the crawl where its last run ended, however it ended. */
export function openRun(db: Database, crawl: Crawl, options: RunOptions = {}): Run {
  const focus = loadFocus(db, crawl);
  const counts = countsOf(crawl);
  const frontier = new Frontier(db, crawl.id);
  const hosts = new Hosts((host) => frontier.head(host));
  const turns = new Turns(db, crawl.id);
  const robots = new RobotsCache(db, crawl.id);
  db.transaction(() => {
    frontier.putBackTaken();
    turns.giveBackAll();
  });
  counts.waiting = 0;
  for (const { host, count } of frontier.waitingByHost()) {
    hosts.offer(host);
    counts.waiting += count;
  }
  return {
    db,
    crawl,
    options,
    counts,
    focus,
    frontier,
    hosts,
    turns,
    robots,
    linkFilter: new LinkFilter(crawl.settings, frontier, hosts, counts),
    network: new NetworkWatch(hosts, robots),
    cookies: new RedirectCookies(),
    held: new HeldAnswers(db, crawl.id),
    openDomains: new OpenDomains(hosts),
    deadOrigins: new Map(),
  };
}
