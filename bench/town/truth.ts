/** What makes a lodging hard to get right, with its share of the town. Every town has each at least once. */
export const CASE_SHARES = {
  'provider-path': 0.06,
  'site-builder': 0.06,
  'opaque-domain': 0.05,
  frameset: 0.035,
  'legacy-encoding': 0.05,
  'phone-on-inner-page': 0.05,
  'phone-as-image': 0.04,
  'several-numbers': 0.04,
  'shared-number': 0.025,
  'copied-with-same-phone': 0.035,
  'copied-with-other-phone': 0.035,
  'no-lodging-word': 0.05,
  'mobile-only': 0.035,
  'no-site': 0.1,
  'parked-domain': 0.01,
  'moved-domain': 0.025,
  unlinked: 0.05,
  chain: 0.035,
  'booking-engine': 0.05,
  fax: 0.02,
  resold: 0.02,
};

export type Case = keyof typeof CASE_SHARES;
export type Country = 'JP' | 'TR';
export type Encoding = 'utf-8' | 'shift_jis' | 'euc-jp' | 'windows-1254';

export interface Place {
  name: string;
  latin: string;
  province: string;
  postalCode: string;
  /** With the trunk prefix: `0136`. */
  areaCode: string;
  exchanges: string[];
}

/** National form, in three groups: `0136-22-0142`, `0252-316-0142`. */
export type Phone = string;

export interface Naming {
  /** The part that tells it from other businesses, as written and in Latin letters. */
  core: string;
  slug: string;
  /** Its own spelling first, then those that other sites use. */
  names: string[];
  latinName: string;
}

export interface Business extends Naming {
  kind: 'lodging' | 'shop';
  place: Place;
  inTown: boolean;
  cases: Case[];
  phones: Phone[];
  fax: Phone | null;
  /** One address in several spellings. */
  addresses: string[];
  home: string | null;
  /** Where stale links point: it redirects to `home`, or is parked when there is none. */
  formerHome: string | null;
  /** Its site in a second language, on another domain. */
  otherHome?: string;
  /** The independent sites that link to its own. */
  linkedFrom: Set<string>;
  /** Its site's design comes from this seed, so that a copy can repeat it. */
  designSeed: number;
}

export interface Copy {
  original: Business;
  home: string;
  phones: Phone[];
}

export type Role =
  | 'official'
  | 'booking-engine'
  | 'portal'
  | 'reseller'
  | 'board'
  | 'guide'
  | 'blog'
  | 'copy'
  | 'link-farm'
  | 'shop'
  | 'parked'
  | 'noise';

export interface TownPage {
  html: string;
  role: Role;
  encoding: Encoding;
  /** Its weight in the search engine, or null when the engine does not know it. */
  rank: number | null;
}

export interface MapElement {
  type: 'node';
  id: number;
  lat: number;
  lon: number;
  tags: Record<string, string | undefined>;
}

export interface Town {
  country: Country;
  place: Place;
  boardUrl: string;
  businesses: Business[];
  copies: Copy[];
  pages: Map<string, TownPage>;
  redirects: Map<string, string>;
  map: MapElement[];
}

export const has = (business: Business, ...cases: Case[]): boolean =>
  cases.some((name) => business.cases.includes(name));

export const toE164 = (phone: Phone, country: Country): string =>
  (country === 'JP' ? '+81' : '+90') + phone.replaceAll('-', '').replace(/^0/, '');
