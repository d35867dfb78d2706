import { cluesOf, likenessOf, type Likeness } from '../../identity/clues.ts';
import { scoreOf } from '../../identity/matcher.ts';
import { overlaps } from '../../lists.ts';
import { isCandidate, type CandidateClaim } from '../claims/claim.ts';
import { mayBeCopied } from '../claims/copies.ts';
import { isFirm, type Group } from './group.ts';
import { areToldApart } from './told-apart.ts';

export interface Relation {
  /** The matcher's log-odds, or minus infinity for two that are told apart. */
  score: number;
  isSameName: boolean;
}

/** The matcher's word on two groups, once the clues are amended by what only a crawl knows. */
export function relate(a: Group, b: Group): Relation {
  const likeness = likenessOf(a, b);
  const amended = AMENDMENTS.reduce((known, amend) => ({ ...known, ...amend(known, a, b) }), likeness);
  const score = scoreOf(cluesOf(amended));
  return {
    score: score > 0 && areToldApart(a, b, amended) ? -Infinity : score,
    isSameName: likeness.names === 'same',
  };
}

type Amendment = (likeness: Likeness, a: Group, b: Group) => Partial<Likeness> | null;

const SAME_SITE = { sameSite: 1 };

const isElsewhere = ({ place }: Likeness): boolean => (place.far ?? 0) + (place.otherAddress ?? 0) > 0.5;
const isSameSpot = ({ place }: Likeness): boolean => (place.near ?? 0) + (place.sameAddress ?? 0) > 0.8;
const areLinked = (a: Group, b: Group): boolean =>
  overlaps(a.links, b.candidatePaths) || overlaps(b.links, a.candidatePaths);
const hasSite = ({ claims }: Group): boolean => claims.some(({ kind }) => kind === 'site');
const isPlainlyNamed = ({ claims }: Group): boolean => claims.some(({ trade }) => trade >= 1);

const sitesOf = ({ claims }: Group): CandidateClaim[] =>
  claims.filter(isCandidate).filter(({ kind }) => kind === 'site');

/** One portal's pages with an address, no phone, and a title that may be no name at all. */
const isVague = (group: Group): boolean =>
  group.domains.length === 1 &&
  group.allPhones.length === 0 &&
  group.claims.every(
    ({ kind, facts }) => kind === 'page' || (facts?.form === 'branch' && facts.ownness < 0.5),
  );

/** One gives the other's site as the establishment's. */
const link: Amendment = (_, a, b) => (areLinked(a, b) ? { site: SAME_SITE } : null);

/** A map keeps a lodging's old address for years after it has moved to a new one. */
const staleSite: Amendment = ({ site }, a, b) =>
  site.otherSite && (a.hasOnlyStaleSites || b.hasOnlyStaleSites) ? { site: {} } : null;

/** A site's other language may go by quite another name, and spell its address otherwise. */
const alternate: Amendment = ({ names, name, phone, place }, a, b) => {
  const isAlternate = overlaps(a.alternates, b.candidatePaths) || overlaps(b.alternates, a.candidatePaths);
  if (!isAlternate || phone.otherPhone || place.far) return null;
  return { site: SAME_SITE, name: names === 'different' ? {} : name, place: { ...place, otherCountry: 0 } };
};

/**
 * A copy belongs with its original, whatever number it prints. But an owner's two houses, and namesakes in two
 * places, may share a template without being copies.
 */
const copy: Amendment = (likeness, a, b) => {
  const { names, name, phone } = likeness;
  if (isElsewhere(likeness) && (phone.otherPhone || names !== 'same')) return null;
  if (!sitesOf(a).some((one) => sitesOf(b).some((other) => mayBeCopied(one, other)))) return null;
  const asCopy = { site: SAME_SITE, phone: { samePhone: phone.samePhone ?? 0 } };
  if (names === 'same' || names === 'similar') return asCopy;
  const areTwoHouses =
    names === 'different' &&
    (overlaps(a.domains, b.domains) || (phone.samePhone && [a, b].every(isPlainlyNamed)));
  const isRenamed = !areTwoHouses && (phone.samePhone || isSameSpot(likeness));
  return isRenamed ? { ...asCopy, name: names === 'different' ? {} : name } : null;
};

/** What one page alone gives as a name may be a heading or a slogan, and then says nothing. */
const misreadName: Amendment = (likeness, a, b) => {
  if (likeness.names !== 'different' || isElsewhere(likeness)) return null;
  const isDoubtful = likeness.phone.samePhone
    ? !isFirm(a) || !isFirm(b) || areLinked(a, b)
    : Boolean(likeness.place.sameAddress) && (isVague(a) || isVague(b));
  return isDoubtful ? { name: {} } : null;
};

/** An owner's two houses share a number and a plot, so under two good names those say nothing. */
const sisterHouses: Amendment = ({ names, name, phone, place, site }, a, b) => {
  const areTwoNames = names === 'different' && Object.keys(name).length > 0 && !site.sameSite;
  const areSisters = areTwoNames && ([a, b].every(hasSite) || [a, b].every(isPlainlyNamed));
  // On one spot of the map, it is more often one house that has changed its name.
  return areSisters && phone.samePhone && (place.near ?? 0) < 0.8
    ? { phone: {}, place: { ...place, sameAddress: 0 } }
    : null;
};

const AMENDMENTS = [staleSite, link, alternate, copy, misreadName, sisterHouses];
