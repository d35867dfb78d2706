import type { Establishment } from '../protocol/establishment.ts';
import { remember } from '../remember.ts';
import { looseSpelling, toRomaji } from './romaji.ts';
import { pathOf, pathsOf, siteKey, siteOf } from '../sites/site.ts';
import type { Claim, Identity } from '../directory/claim.ts';
import { hasArea, keyOfAddress, keyOfName, namesOf } from './likeness.ts';
import { distinct } from '../lists.ts';
import { SECTION_FOLDERS } from '../sites/providers.ts';

export const phoneKey = (phone: string): string => `tel:${phone}`;

/** The keys under which two mentions of one establishment meet. */
export function identityKeys(identity: Pick<Identity, 'name' | 'aliases' | 'phones' | 'address'>): string[] {
  const address = keyOfAddress(identity.address ?? '');
  return distinct([
    ...identity.phones.filter(hasArea).map(phoneKey),
    ...namesOf(identity).flatMap((name) => (keyOfName(name) ? [`name:${soundOf(keyOfName(name))}`] : [])),
    ...(/\d/.test(address) && address.length >= 5 ? [`at:${address}`] : []),
  ]);
}

/** So that a name in kana meets its spelling in Latin letters. */
const soundOf = remember((key) => looseSpelling(toRomaji(key)));

/** The site of an official address that came with no candidates: a folder stays a folder. */
export function siteOfHome(url: string): string {
  const folders = pathsOf(url).filter((path) => !SECTION_FOLDERS.has(path.slice(path.lastIndexOf('/') + 1)));
  return folders.length > 1 ? pathOf(url) : siteOf(url);
}

type Keyed = Pick<Establishment, 'name' | 'aliases' | 'phones' | 'address' | 'officialUrl' | 'candidates'>;

/** What a page finds an establishment by. It needs no more than an export holds. */
export function keysOf(entry: Keyed): string[] {
  const sites = entry.candidates.map(({ site }) => site);
  const isListed = entry.candidates.some(({ role }) => role === 'official');
  if (entry.officialUrl && !isListed) sites.push(siteOfHome(entry.officialUrl));
  return distinct([...identityKeys(entry), ...sites.map(siteKey)]);
}

/** The paths that lead to a claim's candidate site. */
export const candidatePaths = ({ facts }: Claim): string[] =>
  facts ? [facts.site, ...facts.entrances.map(({ path }) => path)] : [];

export const linkedPaths = oncePerClaim((claim) => claim.links.flatMap(pathsOf));

function oncePerClaim(compute: (claim: Claim) => string[]): (claim: Claim) => string[] {
  const known = new WeakMap<Claim, string[]>();
  return (claim) => known.get(claim) ?? known.set(claim, compute(claim)).get(claim) ?? [];
}

/** The keys that a claim is stored under. A link's text is too loose to be one. */
export const claimKeys = oncePerClaim((claim) => keysWith(claim, 'from:', 'to:'));

/** The keys of the claims that it may be joined with. A link finds a candidate and the reverse, not another link. */
export const soughtKeys = oncePerClaim((claim) => keysWith(claim, 'to:', 'from:'));

function keysWith(claim: Claim, linkPrefix: string, candidatePrefix: string): string[] {
  const bookings = claim.facts?.bookingLinks.flatMap(pathsOf) ?? [];
  return distinct([
    ...(claim.kind === 'link' ? [] : identityKeys(claim)),
    ...[...linkedPaths(claim), ...bookings].map((path) => linkPrefix + path),
    ...candidatePaths(claim).map((path) => candidatePrefix + path),
  ]).map((key) => `${claim.profile} ${key}`);
}
