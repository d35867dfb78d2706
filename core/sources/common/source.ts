import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import type { Box } from './box.ts';

/** A town or district, as a map or a database knows it. */
export interface Place {
  /** Its local name first. */
  names: string[];
  country: string | null;
  box: Box;
  osmRelation: number | null;
  wikidataId: string | null;
}

/** How a place's name fits what was typed: as Kaş does "Kaş", Frankfurt am Main "Frankfurt", or Kastamonu "Kaş". */
export type NameMatch = 'exact' | 'close' | 'partial';

export interface FoundPlace extends Place {
  /** What it lies in, the smallest first. */
  regions: string[];
  match: NameMatch;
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
  /** Its town, for when the position is not known. */
  town?: Box;
}

/** A page that was fetched by someone else. */
export interface ArchivedPage {
  url: string;
  headers: Record<string, string>;
  body: Uint8Array;
  fetchedAt: number;
}

/** A part of a survey that need not be read again, such as one row group of a file. */
export interface Step {
  key: string;
  done: number;
  total: number;
}

export type Finding =
  | { url: string }
  | { record: SourceRecord }
  | { page: ArchivedPage }
  /** Follows the step's records. */
  | { step: Step }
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
  /** The places of that name, the best known first, named in `language` too. */
  locate?(name: string, country: string | null, language?: string): Promise<FoundPlace[]>;
  /** Why it cannot survey the area, if it cannot. It is then not asked. */
  declines?(area: Area, profile: Profile): string | null;
  /** Everything that it has in the area, less the steps that an earlier run has done. */
  survey?(area: Area, profile: Profile, isDone?: (stepKey: string) => boolean): Findings;
  /** What may be this one establishment. */
  lookUp?(wanted: Wanted, profile: Profile): Findings;
  /** Asks a small question of the kind that it really sends, past the cache. */
  probe(): Promise<void>;
}
