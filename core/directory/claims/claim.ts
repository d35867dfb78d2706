import type { Correction } from '../../protocol/establishment.ts';
import type { Identity } from '../../identity/identity.ts';
import type { WordCounts } from '../../identity/rarity.ts';
import type { HostKind } from '../../sites/known-hosts.ts';

export type GoneCause = 'parked' | 'not-found' | 'unreachable' | 'moved' | 'replaced';

/** What one site, page, list row, link or record says of one establishment. */
export interface Claim extends Identity {
  /** The same whenever the same thing is read again. */
  id: string;
  kind: 'site' | 'page' | 'row' | 'link' | 'record' | 'correction';
  profile: string;
  /** `web`, `user`, or a record's source. */
  source: string;
  /** Who says it: a page's domain, a map, or one register. */
  domain: string;
  /** Where it is said: for a site, its home page. */
  url: string | null;
  /** From -1 (surely some other business) to 1 (surely the profile's). */
  trade: number;
  /** Addresses on other sites that it gives for the establishment. */
  links: string[];
  /** Set when the speaker might be the establishment itself. */
  facts?: CandidateFacts;
  correction?: Correction;
  /** Of an entry of a Noren export: its maker had confirmed its sites. */
  confirms?: boolean;
  fromOsm?: boolean;
  /** What lies around its position. Worked out by the store, and no part of what was said. */
  nearby?: Nearby | null;
  /** Its keys that too many others have to tell anything. Likewise set by the store. */
  crowdedKeys?: string[];
}

export interface Nearby {
  wordCounts: WordCounts;
  /** The ids of claims close by that may be about the same establishment. */
  partners: string[];
}

/** A site or page, put forward as an establishment's own. */
export interface CandidateFacts {
  site: string;
  /** A domain of its own; a self-contained folder or subdomain; or a part of a site about many. */
  form: 'whole' | 'tenant' | 'branch';
  /** From 0 to 1: how much its pages read as the establishment's own. */
  ownness: number;
  /** What its host is well known to be. */
  host: HostKind | null;
  /** Its domain looks like a chain's. */
  brand: boolean;
  /** Its domain publishes lists or reviews. */
  market: boolean;
  /** Its domain speaks of many establishments. */
  crowded: boolean;
  fingerprint: number[];
  affiliate: boolean;
  bookingLinks: string[];
  /** Domains that it names as its own, by canonical address or e-mail. */
  ownDomains: string[];
  /** Other sites that it links to. */
  linkedSites: string[];
  /** Other sites' pages that it links to as its other languages. */
  alternates?: string[];
  /** Those that it links to under its own name, or as its website. */
  ownLinks?: string[];
  /** Only records speak of it: its page has not been read, or could not be. */
  unread?: true;
  /** Paths elsewhere that redirect here. `moved` marks one that used to be the establishment's site. */
  entrances: { path: string; moved: boolean }[];
  gone: GoneCause | null;
  label: 'official' | 'booking-engine' | 'third-party' | null;
}

export type CandidateClaim = Claim & { facts: CandidateFacts; url: string };

export const isCandidate = (claim: Claim): claim is CandidateClaim =>
  claim.facts !== undefined && claim.url !== null;
