import { distinct, present } from '../lists.ts';
import type { Position } from '../protocol/verdict.ts';
import { isFrontPage, mayBeOwnAddress } from '../sites/own-address.ts';
import { pathOf, siteOf } from '../sites/site.ts';
import { hasArea, type Identity } from './identity.ts';
import { namesOf } from './likeness.ts';
import type { WordCounts } from './rarity.ts';

/** All that is said of one establishment, as the matcher takes it. */
export interface Description {
  names: string[];
  /** Those with an area, the main one first. A toll-free number may serve a whole chain. */
  phones: string[];
  addresses: string[];
  countries: string[];
  positions: Position[];
  /** Paths, as `ownPathOf` gives them. */
  sites: string[];
  wordCounts?: WordCounts;
}

/** A page's subject, a record, a member or an entry. */
export type Described = Partial<Identity> & { officialUrl?: string | null; otherUrls?: string[] };

export function describe(described: Described): Description {
  const { name = null, aliases = [], phones = [], officialUrl, otherUrls = [] } = described;
  return {
    names: namesOf({ name, aliases }),
    phones: phones.filter(hasArea),
    addresses: present([described.address]),
    countries: present([described.country]),
    positions: present([described.position]),
    sites: distinct(present(present([officialUrl, ...otherUrls]).map(ownPathOf))),
  };
}

/** `/en`, `/fr-fr`, and a parameter that names no house: one page under several addresses. */
const VERSION_STEP = /\/[a-z]{2}(?:[-_][a-z]{2})?(?=\/|$)|\/\?(?![^=]*(?:id|code|cd|no|hotel)=).*$/g;

/** The path of an address that may be one establishment's own. Null for a portal, or a chain's front page. */
export function ownPathOf(url: string): string | null {
  const site = siteOf(url);
  if (!site || !mayBeOwnAddress(url)) return null;
  return isFrontPage(url) ? site : site + pathOf(url).slice(site.length).replace(VERSION_STEP, '');
}
