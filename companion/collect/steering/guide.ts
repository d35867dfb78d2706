import { hostOf, knownHostKind } from '../../../core/sites/known-hosts.ts';
import { addressKey } from '../../../core/identity/addresses.ts';
import { nameKey } from '../../../core/identity/names.ts';
import { hasProfileWord, type Profile } from '../../../core/profiles/profiles.ts';
import { domainOf, siteOf } from '../../../core/sites/site.ts';
import { urlKey } from '../../../core/page/url.ts';
import type { PageLink } from '../../../core/protocol/page.ts';
import type { Seed } from '../../crawl/create.ts';
import type { SteeredPage } from '../../crawl/state/run-state.ts';
import { isPrivateHostname } from '../../net/addresses.ts';
import type { Database } from '../../store/database.ts';
import { Facts } from './facts.ts';
import { Leads, type Lead } from './leads.ts';
import { homesOf, isInformative, leadsToPage, RANK, RANK_PER_STEP, rankInside } from './link-ranks.ts';
import { Locality, type Scope } from './locality.ts';

export interface Step {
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
export class Guide {
  readonly facts: Facts;
  readonly locality: Locality;
  readonly #leads: Leads;
  readonly #profile: Profile;

  constructor(db: Database, collectionId: number, scope: Scope, profile: Profile) {
    this.facts = new Facts(db, collectionId);
    this.locality = new Locality(scope, this.facts);
    this.#leads = new Leads(db, collectionId);
    this.#profile = profile;
  }

  noteSeed(url: string): void {
    this.#leads.give(url);
  }

  steer(fetched: SteeredPage): Step[] {
    // To the crawl a remaining step is a seed, but no source vouched for it.
    const page = this.#leads.wasReleased(fetched.url) ? { ...fetched, depth: fetched.depth + 1 } : fetched;
    const { url, judgement } = page;
    const isRegional = !judgement.gone && this.locality.holds(page);
    const isRelevant = judgement.kind !== 'other' || judgement.relevance >= 0.3;
    const reading = { isRegional, isRelevant, distance: isRegional ? 0 : (this.#leads.distanceOf(url) ?? 1) };
    const links = judgement.gone
      ? []
      : page.links.filter((link) => leadsToPage(link.url) && mayLead(url, link.url));
    const inside = links.filter((link) => siteOf(link.url) === siteOf(url));
    const outside = links.filter((link) => siteOf(link.url) !== siteOf(url) && isInformative(link));

    this.#leads.arrived(url, isRegional && this.#learnFrom(page, reading, inside, outside));
    const candidates = this.facts.valuesOf('candidate');
    const touchesCandidate = [page, ...outside].some((each) => candidates.has(siteOf(each.url)));
    const entrances = this.#entrances(page, reading, outside, touchesCandidate);
    const isWorthALook = isRegional || isRelevant || touchesCandidate || links.length <= FEW_LINKS;
    const leads = [...entrances, ...this.#innerLeads(page, reading, inside, isWorthALook)];
    for (const lead of entrances) this.facts.add(domainOf(lead.url), 'entrance', urlKey(lead.url));
    for (const lead of leads) this.#leads.offer(lead);

    const domains = new Set([url, ...entrances.map((lead) => lead.url)].map(domainOf));
    return [...domains]
      .flatMap((domain) => this.#leads.release(domain, this.facts.allowanceOf(domain)))
      .map(stepTo);
  }

  /** What may still be fetched once the crawl has run dry. */
  remainingSteps(): Seed[] {
    const leads = this.#leads.releaseAll((domain) => this.facts.allowanceOf(domain));
    return leads.map((lead) => ({ ...stepTo(lead), allowPrivate: isPrivate(lead.url) }));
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
  #entrances(page: SteeredPage, reading: PageHints, outside: PageLink[], touchesCandidate: boolean): Lead[] {
    const { isRegional, isRelevant, distance } = reading;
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

  #innerLeads(page: SteeredPage, reading: PageHints, inside: PageLink[], isWorthALook: boolean): Lead[] {
    const { isRegional, isRelevant, distance } = reading;
    const leads = inside.flatMap((link) => {
      const rank = rankInside(link, this.#profile, this.locality.namesTown);
      if (rank === RANK.frame) return { url: link.url, rank, distance: Math.max(1, distance) };
      if (rank === RANK.town) return { url: link.url, rank, distance: distance + 1 };
      if (!isWorthALook || distance > FARTHEST) return [];
      return { url: link.url, rank: rank - distance * RANK_PER_STEP, distance: distance + 1 };
    });
    const wantsHome = isRegional || (distance === 1 && isRelevant && mayBeOwn(page));
    const homes = wantsHome ? homesOf(page.url, mayBeOwn(page)) : [];
    return [...leads, ...homes.map((url) => ({ url, rank: RANK.home, distance: distance + 1 }))];
  }
}

const isPrivate = (url: string): boolean => isPrivateHostname(hostOf(url));

/** The crawl cannot apply this rule to a held link, as it no longer knows which page had it. */
const mayLead = (from: string, to: string): boolean => !isPrivate(to) || isPrivate(from);

const stepTo = ({ url, rank }: Lead): Step => ({ url, priority: rank });

export function mayBeOwn({ url, judgement: { kind } }: SteeredPage): boolean {
  return kind !== 'list' && kind !== 'third-party' && knownHostKind(url) === null;
}
