import type { Likeness } from '../../identity/clues.ts';
import { compareNames, keyOfName, namesOf } from '../../identity/likeness.ts';
import { groupBy, overlaps } from '../../lists.ts';
import { isWithin, pathOf } from '../../sites/site.ts';
import { candidatePaths, linkedPaths } from '../claims/claim-keys.ts';
import type { Claim } from '../claims/claim.ts';
import { MOST_COMPARED, type Group } from './group.ts';

/** A map may draw one hotel both as a point and as a building, but not this far apart. */
const ONE_PLOT_METRES = 60;

/** Whether one publisher treats two groups as two establishments, or their trades are opposed. */
export function areToldApart(a: Group, b: Group, { names, metres, phone, site }: Likeness): boolean {
  if (names === 'same' && !kindsClash(a, b)) {
    const areTwoPlots = metres > ONE_PLOT_METRES && metres < Infinity && !phone.samePhone && !site.sameSite;
    return areTwoPlots && overlaps(recordVoices(a), recordVoices(b));
  }
  const areOpposed = a.trade * b.trade < 0 && Math.min(a.trade, b.trade) <= -0.8 && names === 'different';
  return areOpposed || areListedApart(a, b) || areLinkedApart(a, b);
}

const recordVoices = ({ claims }: Group): string[] =>
  claims.filter(({ kind }) => kind === 'record').map(({ domain }) => domain);

/** The names differ only in the kind of house, though a bare form of the name matches both. */
const kindsClash = (a: Group, b: Group): boolean =>
  a.names.some((one) =>
    b.names.some(
      (other) => keyOfName(one) === keyOfName(other) && compareNames([one], [other]) === 'different',
    ),
  );

/** Whether one list, map or portal has an entry for each. */
function areListedApart(a: Group, b: Group): boolean {
  const listingOf = ({ kind, url, domain, trade }: Claim): string[] => {
    if (kind === 'row') return [`row ${url}`];
    return kind === 'record' || (kind === 'page' && trade >= 1) ? [`${kind} ${domain}`] : [];
  };
  const entries = groupBy(b.claims, listingOf);
  return a.claims.some((one) =>
    listingOf(one).some((listing) =>
      entries
        .get(listing)
        ?.slice(0, MOST_COMPARED)
        .some((other) => areTwoEntries(one, other)),
    ),
  );
}

/** Whether one publisher, on any of its pages, leads each to a site of its own. */
function areLinkedApart(a: Group, b: Group): boolean {
  const linkers = (group: Group): string[] => {
    const sites = group.claims.filter(({ kind }) => kind === 'site').flatMap(candidatePaths);
    return group.claims.filter((claim) => overlaps(linkedPaths(claim), sites)).map(({ domain }) => domain);
  };
  return overlaps(linkers(a), linkers(b));
}

function areTwoEntries(one: Claim, other: Claim): boolean {
  const names = compareNames(namesOf(one), namesOf(other));
  // Two guest houses in one building may be named in two scripts.
  if (one.kind === 'record' && names === 'unknown')
    return one.name !== null && other.name !== null && !overlaps(one.phones, other.phones);
  if (one.kind !== 'page') return names === 'different' || names === 'similar';
  // A portal's tabs for one establishment lie under one path, and are titled in many ways.
  const [path, otherPath] = [pathOf(one.url ?? ''), pathOf(other.url ?? '')];
  return names === 'different' && !isWithin(path, otherPath) && !isWithin(otherPath, path);
}
