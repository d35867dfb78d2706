import { domainOf, pathOf, pathsOf } from '../../sites/site.ts';
import { hasOffer, type Claim, type Offer, type OfferClaim } from '../claim.ts';
import { mayBeCopied } from '../fingerprint.ts';
import { linkedPaths, offeredPaths } from '../../identity/keys.ts';
import { keyOfName } from '../../identity/likeness.ts';
import { distinct, groupBy, shortestFirst } from '../../lists.ts';
import type { Findings } from './reputation.ts';

/** A site that might be the establishment's own, with the links to it. */
export interface Contender {
  claim: OfferClaim;
  offer: Offer;
  /** All its claims: a chain's several pages for one hotel, a site and its blog. */
  family: OfferClaim[];
  votes: Vote[];
  listings: number;
}

export interface Vote {
  claim: Claim;
  /** The link leads to an address that the site has left. */
  viaOldAddress: boolean;
}

const FORMS: Offer['form'][] = ['whole', 'tenant', 'branch'];

export function contendersIn(claims: Claim[]): Contender[] {
  const offers = claims.filter(hasOffer);
  const wholeDomains = offers.filter(({ offer }) => offer.form === 'whole').map(({ domain }) => domain);
  const ownDomains = offers
    .filter(({ kind, offer }) => kind === 'site' && offer.form === 'whole')
    .map(({ domain }) => domain);
  const voters = claims.filter(
    ({ kind, domain, links }) => kind !== 'correction' && links.length > 0 && !ownDomains.includes(domain),
  );
  const votersTo = groupBy(voters, (voter) => distinct(linkedPaths(voter)));
  const families = groupBy(offers, ({ kind, domain, offer }) => [
    kind === 'site' && !wholeDomains.includes(domain) ? offer.site : domain,
  ]);
  return [...families.values()].flatMap((members) => {
    const votesOf = new Map(members.map((member) => [member, votesFor(member, votersTo)]));
    const rank = (member: OfferClaim): number =>
      FORMS.indexOf(member.offer.form) * 2 -
      Number(votesOf.get(member)?.length !== 0) -
      10 * Number(member.offer.label === 'official' && member.kind === 'page' && wholeDomains.length === 0);
    const family = members.toSorted((a, b) => rank(a) - rank(b) || shortestFirst(a.offer.site, b.offer.site));
    const [claim] = family;
    const votes = [...votesOf.values()].flat();
    return claim ? [{ claim, offer: claim.offer, family, votes, listings: countListings(votes) }] : [];
  });
}

function votesFor(offered: OfferClaim, votersTo: Map<string, Claim[]>): Vote[] {
  const { domain, offer } = offered;
  // A list often links to a chain's or an owner's front page for each of its houses.
  const takesFrontPage = offer.form === 'branch' && (offer.brand || offer.ownness >= 0.7);
  const paths = [...offeredPaths(offered), ...(takesFrontPage ? [domain] : [])];
  return distinct(paths.flatMap((path) => votersTo.get(path) ?? [])).flatMap((claim) => {
    if (claim.domain === domain) return [];
    const linked = linkedPaths(claim);
    const isDirect =
      linked.includes(offer.site) || (takesFrontPage && claim.links.some((link) => pathOf(link) === domain));
    const entrance = offer.entrances.find(({ path }) => linked.includes(path));
    return isDirect || entrance ? [{ claim, viaOldAddress: !isDirect && entrance?.moved === true }] : [];
  });
}

export const areCopies = (a: Contender, b: Contender): boolean => mayBeCopied(a.claim, b.claim);

/** Two sites of their own that each speak as the establishment. One may be a reworded copy. */
export const areClaimants = (a: Contender, b: Contender): boolean =>
  [a, b].every(
    ({ claim, offer }) => claim.kind === 'site' && offer.form === 'whole' && offer.ownness >= 0.7,
  ) &&
  !booksThrough(a, b) &&
  !booksThrough(b, a);

/** Whether the site sends its guests to the other to book. */
export function booksThrough(site: Contender, other: Contender): boolean {
  const links = site.family.flatMap(({ offer }) => offer.bookingLinks);
  const isLinked = (link: string): boolean =>
    domainOf(link) === other.claim.domain &&
    (other.offer.form === 'branch' || pathsOf(link).includes(other.offer.site));
  return site !== other && links.some(isLinked) && !areCopies(site, other);
}

export const isChainPage = ({ offer }: Contender): boolean => offer.host === 'chain' || offer.brand;

/** Publishers that give the link with the establishment's phone or address. Link farms seldom trouble to. */
const countListings = (votes: Vote[]): number =>
  distinct(votes.filter(({ claim }) => claim.kind !== 'link').map(({ claim }) => claim.domain)).length;

const formRank = (contender: Contender): number =>
  isChainPage(contender) ? 0 : FORMS.indexOf(contender.offer.form);

function outranks(other: Contender, contender: Contender): boolean {
  if (other.offer.form === 'branch' && !isChainPage(other)) return false;
  if (other === contender || other.offer.gone) return false;
  // Links may be a farm's, so they do not rank a site under its copy unless it has none.
  if (
    areCopies(other, contender) &&
    (contender.votes.length > 0 || other.listings === 0 || formRank(contender) === 0)
  )
    return false;
  const lead = other.listings - contender.listings;
  const [form, otherForm] = [formRank(contender), formRank(other)];
  if (otherForm < form) return lead >= 0 || other.listings > 0;
  return otherForm === form && lead > 0;
}

/** What these contenders show about the domains involved. It rests on the claims alone, never on standings. */
export function findingsAmong(contenders: Contender[]): Map<Claim, Findings> {
  const findings = new Map<Claim, Findings>();
  const of = (claim: Claim): Findings =>
    findings.get(claim) ?? (findings.set(claim, { promotes: [], hosts: null }).get(claim) as Findings);
  const mayBeOriginal = (contender: Contender): boolean =>
    contender.claim.kind === 'site' || isChainPage(contender);
  const beaten = new Set(
    contenders.filter((contender) => contenders.some((other) => outranks(other, contender))),
  );
  // One copy on a shared host disputes a site. A host of unlinked mirrors would dispute every site in town.
  const isCrowdedOut = (other: Contender): boolean => beaten.has(other) && other.offer.crowded;
  for (const contender of contenders) {
    const { claim, offer, votes } = contender;
    const outranked = beaten.has(contender);
    if (offer.form !== 'whole')
      of(claim).hosts = { name: keyOfName(claim.name ?? ''), outranked, linked: contender.listings > 0 };
    const isCopied =
      votes.length > 0 &&
      contenders.some(
        (other) =>
          other !== contender &&
          mayBeOriginal(other) &&
          !isCrowdedOut(other) &&
          (areCopies(other, contender) || areClaimants(other, contender)),
      );

    // However many subdomains a reseller has, linking to them is promoting one host.
    const isSubdomain = offer.site.endsWith(`.${claim.domain}`);
    for (const vote of votes) {
      const { promotes } = of(vote.claim);
      if (mayBeOriginal(contender) && claim.trade > -0.5)
        promotes.push({ site: isSubdomain ? claim.domain : offer.site, contested: outranked || isCopied });
    }
  }
  return findings;
}
