import { paperWords } from '../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Seed } from '../crawl/create.ts';
import { storedPages } from '../pages/read.ts';
import type { SteeredPage } from '../crawl/state/run-state.ts';
import { applyPaperMethod } from '../directory/paper.ts';
import type { QueryParts } from './source-queries.ts';
import { placeNamesOf, prefixesOf, regionOf } from './common/plan.ts';
import type { Progress } from './records.ts';
import {
  followUpSearches,
  numberSearches,
  paperSearches,
  regionSearches,
  type Search,
} from './common/searches.ts';
import { Facts } from './steering/facts.ts';
import { Steering, type NextLink } from './steering/steering.ts';
import { Locality } from './steering/locality.ts';

/** What to search for, which links to follow, and how to reach the answer. */
export interface Method {
  mostRounds: number;
  regionSearches(): Search[];
  followUps(found: Establishment[]): Search[];
  noteSeed(url: string): void;
  steer(page: SteeredPage): NextLink[];
  /** What may still be fetched once the crawl has run dry. */
  remainingLinks(): Seed[];
  conclude(): unknown;
}

type Parts = Omit<QueryParts, 'onSeed'>;

export const methodOf = (parts: Parts, progress: Progress): Method =>
  parts.plan.method === 'paper' ? paperMethod(parts, progress) : defaultMethod(parts);

function defaultMethod({ db, collectionId, plan, profile }: Parts): Method {
  const steering = new Steering(
    db,
    collectionId,
    { prefixes: prefixesOf(plan), placeNames: placeNamesOf(plan) },
    profile,
  );
  return {
    mostRounds: 6,
    regionSearches: () => regionSearches(plan, profile),
    followUps: (establishments) =>
      followUpSearches(plan, profile, {
        establishments,
        numbers: steering.facts.valuesOf('number'),
        towns: steering.locality.towns(),
      }),
    noteSeed: (url) => steering.noteSeed(url),
    steer: (page) => steering.steer(page),
    remainingLinks: () => steering.remainingLinks(),
    // The directory decides as pages arrive.
    conclude: () => {},
  };
}

/** Round 1 takes the results and the pages that they link to; round 2 stands in for the search for back-links. */
function paperMethod({ db, collectionId, crawlId, plan, profile }: Parts, progress: Progress): Method {
  const facts = new Facts(db, collectionId);
  const locality = new Locality({ prefixes: prefixesOf(plan), placeNames: [] }, facts);
  const { listThreshold, titleWords = paperWords(profile, plan.country ?? '').title } = plan.paper;

  function* pages(): Generator<Page> {
    for (const page of storedPages(db, { crawlId })) yield pageFromHtml(page.html(), page.url);
  }

  return {
    mostRounds: 2,
    regionSearches: () => paperSearches(plan, profile),
    followUps: () => numberSearches(facts.valuesOf('number')),
    noteSeed: () => {},
    steer(page) {
      if (progress.round > 1) return [];
      for (const number of locality.numbersOn(page)) facts.add('', 'number', number);
      return page.depth === 0 ? page.links.map(({ url }) => ({ url, priority: 0 })) : [];
    },
    remainingLinks: () => [],
    conclude: () =>
      applyPaperMethod(db, pages(), { region: regionOf(plan, profile), profile, listThreshold, titleWords }),
  };
}
