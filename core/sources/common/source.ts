import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import type { Box } from './box.ts';
import type { Reply } from './reply.ts';

/** A town or district, as a map or a database knows it. */
export interface Place {
  /** Its local name first. */
  names: string[];
  country: string | null;
  box: Box;
  osmRelation: number | null;
  wikidataId: string | null;
}

/** Where to look. With both, an establishment has to be in the place and have one of the prefixes. */
export interface Area {
  country: string | null;
  /** Starts of E.164 numbers, such as `+8113622`. */
  prefixes: string[];
  place: Place | null;
}

/** What is known of one establishment whose site is wanted. */
export interface Wanted {
  name: string | null;
  phones: string[];
  country: string | null;
  position: Position | null;
}

/** A page that was fetched by someone else. */
export interface ArchivedPage {
  url: string;
  headers: Record<string, string>;
  body: Uint8Array;
  fetchedAt: number;
}

export type Finding =
  | { url: string }
  | { record: SourceRecord }
  | { page: ArchivedPage }
  /** Something was skipped, and the rest is good. */
  | { notice: string };

export type Findings = AsyncIterable<Finding>;

/**
 * A source answers whichever questions it can. It fails by throwing an error whose message names the cause;
 * what it gave before that is kept.
 */
export interface Source {
  /** The best `limit` pages for some words. */
  search?(words: string, limit: number): Findings;
  /** The places of that name, the likeliest first. */
  locate?(name: string, country: string | null): Promise<Place[]>;
  /** Everything that it has in the area. */
  survey?(area: Area, profile: Profile): Findings;
  /** What may be this one establishment. */
  lookUp?(wanted: Wanted, profile: Profile): Findings;
  /** The cheapest question that shows whether the source works. */
  probe(): Promise<void>;
}

export interface ServiceQuestion {
  url: string;
  /** Sent by POST. */
  form?: Record<string, string>;
  /** Whether an answer from the last day will do. */
  cache?: boolean;
}

/** How a source reaches its service. `read` throws on a bad answer, which is then not cached. */
export interface ServiceClient {
  ask<Result>(question: ServiceQuestion, read: (answer: Reply) => Result): Promise<Result>;
}
