import { UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { addSeeds } from '../crawl/create.ts';
import { readCrawl } from '../crawl/records.ts';
import { runCrawl } from '../crawl/run.ts';
import { chooseVisitor } from '../queue/choose-visitor.ts';
import { withFewSites } from '../runs/site-notices.ts';
import { addPagesToFileRegion } from '../directory/file-regions.ts';
import { listEstablishments } from '../directory/queries.ts';
import { refreshDirectoryGently } from '../directory/refresh.ts';
import { markWanted, saveRegion } from '../directory/regions.ts';
import { allDone, SourceQueries, type QueryParts } from './source-queries.ts';
import type { Method } from './methods.ts';
import { hasRegion, regionOf } from './common/plan.ts';
import { savePlan, type Progress } from './records.ts';
import type { Search } from './common/searches.ts';

const RECOUNT_MS = 2000;

/** The crawl was paused or stopped, by the user or by a lost network or a full disk. */
export class CrawlHalted extends Error {
  override name = 'CrawlHalted';
}

/** Asks, crawls and decides, round after round, until a round brings no new page. */
export class Rounds {
  readonly #parts: Omit<QueryParts, 'onSeed'>;
  readonly #method: Method;
  readonly #progress: Progress;
  readonly #queries: SourceQueries;
  readonly #onCrawlNotice: (text: string) => void;
  #notedUpTo = -1;

  constructor(parts: Omit<QueryParts, 'onSeed'>, method: Method, progress: Progress) {
    this.#parts = parts;
    this.#method = method;
    this.#progress = progress;
    this.#queries = new SourceQueries({ ...parts, onSeed: (url) => method.noteSeed(url) });
    this.#onCrawlNotice = withFewSites(parts.crawlId, parts.onNotice);
  }

  async run(): Promise<void> {
    const progress = this.#progress;
    await this.#askAboutRegion();
    for (; ; progress.round++) {
      const pagesBefore = this.#readCrawl().pages;
      if (progress.round > 1) {
        const followUps = this.#method.followUps(await this.#decide());
        await this.#search([...this.#method.regionSearches(), ...followUps]);
      }
      await this.#crawl();
      this.#queries.startRound();
      const isIdle = progress.round > 1 && progress.pagesFetched === pagesBefore;
      const canSearch = this.#parts.openSources.answering('search').length > 0;
      if (isIdle || !canSearch || this.#isBudgetSpent() || progress.round >= this.#method.mostRounds) break;
    }
    progress.step = 'deciding';
    await this.#method.conclude();
    const found = await this.#decide();
    if (!hasRegion(this.#parts.plan))
      markWanted(
        this.#parts.db,
        found.map(({ id }) => id),
      );
    progress.message = this.#shortfall();
  }

  #shortfall(): string | null {
    const { plan, openSources } = this.#parts;
    const { state, message, waiting } = this.#readCrawl();
    if (this.#isBudgetSpent()) return collectProblem('budgetSpent', { count: plan.maxPages });
    if (state !== 'failed') return waiting > 0 ? collectProblem('pagesLeft', { count: waiting }) : null;
    const isAllFiles = openSources.answering('probe').every(({ isFile }) => isFile);
    if (isAllFiles && this.#progress.establishments === 0)
      throw new UserError(collectProblem('nothingCollected', { cause: message }));
    return collectProblem('noSiteRead', { cause: message });
  }

  async #askAboutRegion(): Promise<void> {
    const { db, collectionId, crawlId, plan, profile, openSources } = this.#parts;
    const openRegion = (): void => void (hasRegion(plan) && saveRegion(db, regionOf(plan, profile)));
    openRegion();
    await allDone([this.#queries.survey(), this.#search(this.#method.regionSearches())]);
    savePlan(db, collectionId, plan, crawlId);
    openRegion();
    // Finding the place is an answer, but no source of lodgings.
    if (openSources.reports.some(({ answered, found, problem }) => found > 0 || (answered > 0 && !problem)))
      return;
    // A killed run may have kept its sources' seeds and lost their reports.
    const { pages, waiting } = this.#readCrawl();
    if (pages + waiting > 0) return;
    const problems = openSources.reports.flatMap(({ source, problem }) =>
      problem ? `${source}: ${problem}` : [],
    );
    throw new UserError(
      collectProblem('noSourceWorked', { cause: problems.join('; ') || collectProblem('noneAskable') }),
    );
  }

  async #search(searches: Search[]): Promise<void> {
    this.#progress.step = 'asking';
    for (const search of searches) {
      this.#parts.signal.throwIfAborted();
      const { pages, waiting } = this.#readCrawl();
      // Some results will fail, so there is room for more than the budget.
      if (waiting > 2 * (this.#parts.plan.maxPages - pages)) return;
      await this.#queries.search(search);
    }
  }

  async #crawl(): Promise<void> {
    const { db, crawlId, plan, signal } = this.#parts;
    this.#progress.step = 'crawling';
    // Dead search results are common; a dead address in the user's own file is worth a line.
    const onNotice = (text: string): void => {
      if (plan.sources.files.length > 0 || !/^https?:/.test(text)) this.#onCrawlNotice(text);
    };
    let nextCountAt = Date.now() + RECOUNT_MS;
    const onProgress = (crawl: Crawl): void => {
      this.#countPages(crawl);
      const startedAt = Date.now();
      if (startedAt < nextCountAt) return;
      this.#countFound();
      nextCountAt = Date.now() + Math.max(RECOUNT_MS, 30 * (Date.now() - startedAt));
    };
    for (let isFirstPass = true; !this.#isBudgetSpent(); isFirstPass = false) {
      const added = db.transaction(() => {
        const remaining = this.#method.remainingLinks();
        addSeeds(db, crawlId, remaining);
        return remaining.length;
      });
      if (this.#readCrawl().waiting === 0 || (added === 0 && !isFirstPass)) return;
      const crawl = await runCrawl(db, crawlId, chooseVisitor, {
        signal,
        onNotice,
        onProgress,
        steer: (page) => this.#method.steer(page),
      });
      this.#countPages(crawl);
      signal.throwIfAborted();
      if (crawl.state === 'paused' || crawl.state === 'stopped') throw new CrawlHalted(crawl.message ?? '');
    }
  }

  async #decide(): Promise<Establishment[]> {
    this.#progress.step = 'deciding';
    await refreshDirectoryGently(this.#parts.db);
    return this.#countFound();
  }

  #countFound(): Establishment[] {
    const { db, plan, profile } = this.#parts;
    if (!hasRegion(plan)) this.#notePages();
    const found = listEstablishments(db, { region: plan.region, profile: profile.name });
    this.#progress.establishments = found.length;
    this.#progress.withSite = found.filter(({ officialUrl }) => officialUrl).length;
    this.#progress.confirmed = found.filter(({ confirmed }) => confirmed).length;
    return found;
  }

  #notePages(): void {
    const { db, crawlId, plan, profile } = this.#parts;
    const pages = db.all<{ key: string; ordinal: number }>(
      'SELECT key, ordinal FROM crawl_pages JOIN pages ON pages.id = page_id WHERE crawl_id = ? AND ordinal > ? ORDER BY ordinal',
      crawlId,
      this.#notedUpTo,
    );
    addPagesToFileRegion(
      db,
      plan.region,
      profile.name,
      pages.map(({ key }) => key),
    );
    this.#notedUpTo = pages.at(-1)?.ordinal ?? this.#notedUpTo;
  }

  #readCrawl(): Crawl {
    const crawl = readCrawl(this.#parts.db, this.#parts.crawlId);
    this.#countPages(crawl);
    return crawl;
  }

  #countPages({ pages, waiting }: Crawl): void {
    this.#progress.pagesFetched = pages;
    this.#progress.pagesWaiting = waiting;
  }

  #isBudgetSpent(): boolean {
    return this.#progress.pagesFetched >= this.#parts.plan.maxPages;
  }
}
