import { domainOf } from '../../sites/site.ts';
import type { Claim } from '../claims/claim.ts';
import type { Layout } from '../survey/layout.ts';
import { distinct, groupBy } from '../../lists.ts';

/** What deciding one establishment showed about the domain that made a claim. */
export interface Findings {
  /** Sites that it links to as an establishment's own. One is contested when another site may be the real one. */
  promotes: { site: string; contested: boolean }[];
  /** Set when it has a page or site of its own for the establishment. */
  hosts: { name: string; outranked: boolean; linked: boolean } | null;
  /** Of a record, about the domain that it links to: the page that it gives, and for whom. */
  gives?: { page: string; owner: string; isTenant: boolean };
}

/** What a domain is like across the whole directory. It is coarse, so that it seldom changes. */
export interface DomainReputation {
  /** An agent's pages repeat establishments whose sites are elsewhere. A home's pages are what others link to. */
  hosting: 'agent' | 'home' | null;
  /** From 0 to 3: how widely it links to sites that nobody disputes. */
  breadth: number;
  /** Much of what it links to is disputed. */
  partisan: boolean;
  /** The sites that it promotes; null when they are many. */
  promoted: string[] | null;
  coversOthers: boolean;
  /** The domains that it links to, while those that it promotes are few. */
  targets: string[];
  /** Pages that records give for several unrelated establishments, as they do a group's front page. */
  sharedPages?: string[];
  /** Records give its subdomains for unrelated establishments. */
  hasTenants?: true;
}

/** The domain that a claim's findings are about. */
export const domainOfFindings = ({ kind, domain, links: [url] }: Claim): string =>
  kind === 'record' && url ? domainOf(url) : domain;

export const NO_REPUTATION: DomainReputation = {
  hosting: null,
  breadth: 0,
  partisan: false,
  promoted: [],
  coversOthers: false,
  targets: [],
};

/** Two may be one lodging that was not recognised as such. */
const SHARED_FROM = 3;
const FEW_PROMOTED = 12;
const BREADTH_STEPS = [2, 5, 12];

export function reputationFrom(findings: Findings[], layout: Layout | null): DomainReputation {
  if (findings.length === 0) return NO_REPUTATION;
  const promotions = findings.flatMap(({ promotes }) => promotes);
  const promoted = distinct(promotions.map(({ site }) => site)).sort();
  const contested = distinct(promotions.filter((each) => each.contested).map(({ site }) => site)).length;
  const undisputed = promoted.length - contested;
  const coversOthers = promoted.length > 0 && (layout?.coversOthers ?? false);
  const steps = BREADTH_STEPS.filter((step) => undisputed + Number(coversOthers) >= step).length;
  const given = findings.flatMap(({ gives }) => gives ?? []);
  const owners = (some: typeof given): number => distinct(some.map(({ owner }) => owner)).length;
  const sharedPages = [...groupBy(given, ({ page }) => [page])].flatMap(([page, same]) =>
    owners(same) >= SHARED_FROM ? [page] : [],
  );
  const tenants = given.filter(({ isTenant }) => isTenant);
  const isFew = promoted.length <= FEW_PROMOTED;
  return {
    hosting: hostingFrom(findings.flatMap(({ hosts }) => hosts ?? [])),
    breadth: undisputed * (steps >= 2 ? 2 : 1) >= contested ? steps : 0,
    partisan: contested > 0 && contested >= 0.4 * promoted.length,
    promoted: isFew ? promoted : null,
    coversOthers,
    targets: isFew && promoted.length > 0 ? (layout?.targets ?? []) : [],
    ...(sharedPages.length > 0 && { sharedPages: sharedPages.sort() }),
    ...(owners(tenants) >= 2 &&
      distinct(tenants.map(({ page }) => page)).length >= 2 && { hasTenants: true }),
  };
}

function hostingFrom(hosted: NonNullable<Findings['hosts']>[]): DomainReputation['hosting'] {
  const count = (some: typeof hosted): number => distinct(some.map(({ name }) => name)).length;
  const all = count(hosted);
  const outranked = count(hosted.filter((each) => each.outranked));
  const linked = count(hosted.filter((each) => each.linked));
  if (outranked >= 2 && outranked >= 0.4 * all) return 'agent';
  return all >= 2 && linked >= 0.3 * all && outranked < 0.25 * all ? 'home' : null;
}
