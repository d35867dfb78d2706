import { hostOf, knownHostKind } from '../../../core/sites/known-hosts.ts';
import { addressKey } from '../../../core/identity/addresses.ts';
import { nameKey } from '../../../core/identity/names.ts';
import { hasProfileWord, type Profile } from '../../../core/profiles/profiles.ts';
import { domainOf, siteOf } from '../../../core/sites/site.ts';
import { urlKey } from '../../../core/page/url.ts';
import type { PageLink } from '../../../core/protocol/page.ts';
import type { Seed } from '../../crawl/create.ts';
import type { SteeredPage } from '../../crawl/state/run-state.ts';
import { isPrivateHostname } from '../../../core/sites/private-address.ts';
import type { Database } from '../../store/database.ts';
import { Facts } from './facts.ts';
import { LinkBacklog, type RankedLink } from './link-backlog.ts';
import { homesOf, isInformative, leadsToPage, RANK, RANK_PER_STEP, rankInside } from './link-ranks.ts';
import { Locality, type Scope } from './locality.ts';

export interface NextLink {
  url: string;
  priority: number;
}

/** What a page is to the collection. */
interface PageHints {
  isRegional: boolean;
  /** About the profile's kind of business. */
  isRelevant: boolean;
  distance: number;
}

const FARTHEST = 2;
/** A page with so few links may be a splash page or a frameset, which says nothing by itself. */
const FEW_LINKS = 8;
const MOST_OUTSIDE_LINKS = { ofRegionalPage: 1000, other: 40 };

/** Chooses the links that the default method follows: enough to decide, and no further than the region. */
export class Steering {
  readonly facts: Facts;
  readonly locality: Locality;
  readonly #backlog: LinkBacklog;
  readonly #profile: Profile;

  constructor(db: Database, collectionId: number, scope: Scope, profile: Profile) {
    this.facts = new Facts(db, collectionId);
    this.locality = new Locality(scope, this.facts);
    this.#backlog = new LinkBacklog(db, collectionId);
    this.#profile = profile;
  }

  noteSeed(url: string): void {
    this.#backlog.give(url);
  }

  steer(fetched: SteeredPage): NextLink[] {
    // `remainingLinks` come back as seeds, at depth 0, which here means that a source gave the page.
    const page = this.#backlog.wasReleased(fetched.url) ? { ...fetched, depth: fetched.depth + 1 } : fetched;
    const { url, judgement } = page;
    const isRegional = !judgement.gone && this.locality.holds(page);
    const isRelevant = judgement.kind !== 'other' || judgement.relevance >= 0.3;
    const hints = { isRegional, isRelevant, distance: isRegional ? 0 : (this.#backlog.distanceOf(url) ?? 1) };
    const links = judgement.gone
      ? []
      : page.links.filter((link) => leadsToPage(link.url) && mayLead(url, link.url));
    const inside = links.filter((link) => siteOf(link.url) === siteOf(url));
    const outside = links.filter((link) => siteOf(link.url) !== siteOf(url) && isInformative(link));

    this.#backlog.arrived(url, isRegional && this.#learnFrom(page, hints, inside, outside));
    const candidates = this.facts.valuesOf('candidate');
    const touchesCandidate = [page, ...outside].some((each) => candidates.has(siteOf(each.url)));
    const entrances = this.#entrances(page, hints, outside, touchesCandidate);
    const isWorthALook = isRegional || isRelevant || touchesCandidate || links.length <= FEW_LINKS;
    const ranked = [...entrances, ...this.#innerLinks(page, hints, inside, isWorthALook)];
    for (const link of entrances) this.facts.add(domainOf(link.url), 'entrance', urlKey(link.url));
    for (const link of ranked) this.#backlog.offer(link);

    const domains = new Set([url, ...entrances.map((link) => link.url)].map(domainOf));
    return [...domains]
      .flatMap((domain) => this.#backlog.release(domain, this.facts.allowanceOf(domain)))
      .map(nextLinkTo);
  }

  /** What may still be fetched once the crawl has run dry. */
  remainingLinks(): Seed[] {
    const ranked = this.#backlog.releaseAll((domain) => this.facts.allowanceOf(domain));
    return ranked.map((link) => ({ ...nextLinkTo(link), allowPrivate: isPrivate(link.url) }));
  }

  /** Returns whether a page about the region told something that its domain had not told before. */
  #learnFrom(page: SteeredPage, { isRelevant }: PageHints, inside: PageLink[], outside: PageLink[]): boolean {
    const { kind, name, address } = page.judgement;
    const domain = domainOf(page.url);
    this.locality.learnTown(page);
    this.facts.add(domain, 'presence');
    if (!isRelevant) return false;
    const listed =
      kind === 'list' ? inside.filter(({ text }) => hasProfileWord(text, this.#profile, ['title'])) : [];
    const names = [name ?? '', ...listed.map(({ text }) => text)].filter(Boolean);
    if (mayBeOwn(page)) this.facts.add(domain, 'candidate', siteOf(page.url));
    else this.facts.add(domain, 'publisher');
    return [
      ...this.locality.numbersOn(page).map((number) => this.facts.add(domain, 'number', number)),
      ...names.map((each) => this.facts.add(domain, 'name', nameKey(each))),
      ...outside.map((link) => this.facts.add(domain, 'link', siteOf(link.url))),
      address !== null && this.facts.add(domain, 'address', addressKey(address)),
    ].includes(true);
  }

  /** Whoever links to a candidate is followed further, so that a ring of link farms is seen whole. */
  #entrances(
    page: SteeredPage,
    hints: PageHints,
    outside: PageLink[],
    touchesCandidate: boolean,
  ): RankedLink[] {
    const { isRegional, isRelevant, distance } = hints;
    const isOpen = isRegional || touchesCandidate || (page.depth === 0 && isRelevant);
    const isTelling = ({ kind, text }: PageLink): boolean =>
      kind === 'frame' || kind === 'refresh' || this.locality.namesTown(text);
    const likely = (link: PageLink): number =>
      Number(isTelling(link) || hasProfileWord(link.text, this.#profile));
    const most = isRegional && isRelevant ? MOST_OUTSIDE_LINKS.ofRegionalPage : MOST_OUTSIDE_LINKS.other;
    const chosen = isOpen ? outside : outside.filter((link) => distance <= FARTHEST && isTelling(link));
    const best =
      chosen.length > most ? chosen.toSorted((a, b) => likely(b) - likely(a)).slice(0, most) : chosen;
    return best.map(({ url }) => ({
      url,
      rank: RANK.outside - distance * RANK_PER_STEP,
      distance: isOpen ? 1 : distance + 1,
    }));
  }

  #innerLinks(page: SteeredPage, hints: PageHints, inside: PageLink[], isWorthALook: boolean): RankedLink[] {
    const { isRegional, isRelevant, distance } = hints;
    const ranked = inside.flatMap((link) => {
      const rank = rankInside(link, this.#profile, this.locality.namesTown);
      if (rank === RANK.frame) return { url: link.url, rank, distance: Math.max(1, distance) };
      if (rank === RANK.town) return { url: link.url, rank, distance: distance + 1 };
      if (!isWorthALook || distance > FARTHEST) return [];
      return { url: link.url, rank: rank - distance * RANK_PER_STEP, distance: distance + 1 };
    });
    const wantsHome = isRegional || (distance === 1 && isRelevant && mayBeOwn(page));
    const homes = wantsHome ? homesOf(page.url, mayBeOwn(page)) : [];
    return [...ranked, ...homes.map((url) => ({ url, rank: RANK.home, distance: distance + 1 }))];
  }
}

const isPrivate = (url: string): boolean => isPrivateHostname(hostOf(url));

/** The crawl cannot apply this rule to a held link, as it no longer knows which page had it. */
const mayLead = (from: string, to: string): boolean => !isPrivate(to) || isPrivate(from);

const nextLinkTo = ({ url, rank }: RankedLink): NextLink => ({ url, priority: rank });

export function mayBeOwn({ url, judgement: { kind } }: SteeredPage): boolean {
  return kind !== 'list' && kind !== 'third-party' && knownHostKind(url) === null;
}
