import { urlKey } from '../../core/page/url.ts';
import type { Profile } from '../../core/profiles/profiles.ts';
import { addSeeds } from '../crawl/create.ts';
import { storeFetchedPage } from '../crawl/import-page.ts';
import { addPagesToFileRegion, addRecordToFileRegion } from '../directory/file-regions.ts';
import { addRecord } from '../directory/intake.ts';
import { boxIncluding } from '../../core/sources/common/box.ts';
import type { OpenSource, OpenSources } from './sources/open-sources.ts';
import type { Findings } from '../../core/sources/common/source.ts';
import type { Database } from '../store/database.ts';
import { hasRegion, prefixesOf, type Plan } from './common/plan.ts';
import { noteAsked, wasAsked } from './records.ts';
import type { Search } from './common/searches.ts';

export interface QueryParts {
  db: Database;
  collectionId: number;
  crawlId: number;
  plan: Plan;
  profile: Profile;
  openSources: OpenSources;
  signal: AbortSignal;
  onSeed(url: string): void;
  onNotice(text: string): void;
}

/** A source's first results are crawled first, which matters when the budget is small. */
const TOP_PRIORITY = 99;
const LOWEST_PRIORITY = 60;

/** Puts a collection's questions to its sources, each once, and hands on what they find. */
export class SourceQueries {
  readonly #parts: QueryParts;
  /** In this round. */
  readonly #tried = new Set<string>();

  constructor(parts: QueryParts) {
    this.#parts = parts;
  }

  /** Lets the questions that failed be asked again. */
  startRound(): void {
    this.#tried.clear();
    this.#parts.openSources.resetFailures();
  }

  /** Maps, databases and files, side by side. */
  async survey(): Promise<void> {
    const { db, collectionId, plan, profile, openSources } = this.#parts;
    const area = { country: plan.country, prefixes: prefixesOf(plan), place: plan.place };
    const isMappable = area.place !== null || area.prefixes.length > 0;
    const members = openSources.answering('survey').filter(({ isFile }) => isFile || isMappable);
    const able = members.filter(({ source }) => !source.declines?.(area, profile));
    // It is no failure while another source can be asked.
    if (able.length + openSources.answering('search').length === 0) {
      for (const { source, report } of members) report.problem = source.declines?.(area, profile) ?? null;
    }
    const surveys = able.map((member) => {
      const isDone = (step: string): boolean => wasAsked(db, collectionId, this.#keyOf(member, step));
      return this.#ask(member, 'survey', () => member.source.survey?.(area, profile, isDone));
    });
    await allDone(surveys);
  }

  async search({ words, limit, narrower }: Search): Promise<void> {
    for (const member of this.#parts.openSources.answering('search')) {
      const found = await this.#ask(member, `search ${words}`, () => member.source.search?.(words, limit));
      if (narrower && found >= limit) await this.search(narrower);
    }
  }

  /** Returns how much the source found. */
  async #ask(member: OpenSource, question: string, findings: () => Findings | undefined): Promise<number> {
    const { db, collectionId, openSources } = this.#parts;
    const key = this.#keyOf(member, question);
    if (this.#tried.has(key) || wasAsked(db, collectionId, key)) return 0;
    this.#tried.add(key);
    const found = await openSources.ask(member, () => this.#take(member, findings()));
    if (found !== undefined) noteAsked(db, collectionId, key);
    return found ?? 0;
  }

  #keyOf(member: OpenSource, question: string): string {
    return `${this.#parts.openSources.reports.indexOf(member.report)} ${question}`;
  }

  async #take(member: OpenSource, findings: Findings | undefined): Promise<number> {
    const { db, collectionId, plan, profile, signal, onNotice } = this.#parts;
    const urls: string[] = [];
    let found = 0;
    try {
      for await (const finding of findings ?? []) {
        signal.throwIfAborted();
        if ('notice' in finding) {
          onNotice(`${member.report.source}: ${finding.notice}`);
          continue;
        }
        if ('step' in finding) {
          this.#seed(urls.splice(0), member.isPrivate());
          noteAsked(db, collectionId, this.#keyOf(member, finding.step.key));
          continue;
        }
        found += 1;
        member.report.found += 1;
        if ('url' in finding) urls.push(finding.url);
        else if ('page' in finding) {
          await storeFetchedPage(db, { ...finding.page, status: 200 }, { profile, country: plan.country });
          if (!hasRegion(plan))
            addPagesToFileRegion(db, plan.region, profile.name, [urlKey(finding.page.url)]);
        } else {
          const { website, position } = finding.record;
          db.transaction(() => {
            const claimId = addRecord(db, finding.record);
            if (!hasRegion(plan)) addRecordToFileRegion(db, plan.region, claimId);
          });
          if (website) urls.push(website);
          // A place that is known only by its centre may reach further than was guessed.
          if (plan.place?.names.length && position && !member.isFile)
            plan.place.box = boxIncluding(plan.place.box, position);
        }
      }
    } finally {
      this.#seed(urls, member.isPrivate());
    }
    return found;
  }

  #seed(urls: string[], allowPrivate: boolean): void {
    const { db, crawlId, onSeed } = this.#parts;
    const seeds = urls.map((url, at) => ({
      url,
      allowPrivate,
      priority: Math.max(LOWEST_PRIORITY, TOP_PRIORITY - at),
    }));
    if (seeds.length === 0) return;
    db.transaction(() => {
      addSeeds(db, crawlId, seeds);
      for (const url of urls) onSeed(url);
    });
  }
}

/** Like `Promise.all`, but leaves nothing running when it throws. */
export async function allDone(work: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
