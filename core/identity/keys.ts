import type { Establishment } from '../protocol/establishment.ts';
import { remember } from '../remember.ts';
import { looseSpelling, toRomaji } from './romaji.ts';
import { pathOf, pathsOf, siteKey, siteOf } from '../sites/site.ts';
import { keyOfAddress } from './address-likeness.ts';
import { hasArea, type Identity } from './identity.ts';
import { keyOfName, namesOf } from './likeness.ts';
import { cellKey, cellsAround } from './positions.ts';
import { distinct } from '../lists.ts';
import { SECTION_FOLDERS } from '../sites/providers.ts';

/** A key that very many entries share, such as a common name, identifies none, so only this many are read. */
export const MOST_PER_KEY = 50;

/** The keys under which two mentions of one establishment meet, wherever they are. */
export function identityKeys({
  name = null,
  aliases = [],
  phones = [],
  address,
}: Partial<Identity>): string[] {
  const street = keyOfAddress(address ?? '');
  return distinct([
    ...phones.filter(hasArea).map((phone) => `tel:${phone}`),
    ...namesOf({ name, aliases }).flatMap((each) =>
      keyOfName(each) ? [`name:${soundOf(keyOfName(each))}`] : [],
    ),
    ...(/\d/.test(street) && street.length >= 5 ? [`at:${street}`] : []),
  ]);
}

/** What an entry is filed under. */
export const heldKeys = (identity: Partial<Identity>): string[] => [
  ...identityKeys(identity),
  ...(identity.position ? [cellKey(identity.position)] : []),
];

/** What to look up for the entries that may be this establishment, and for its neighbours. */
export const soughtKeysOf = (identity: Partial<Identity>): string[] => [
  ...identityKeys(identity),
  ...(identity.position ? cellsAround(cellKey(identity.position)) : []),
];

/** So that a name in kana meets its spelling in Latin letters. */
const soundOf = remember((key) => looseSpelling(toRomaji(key)));

/** The site of an official address that came with no candidates: a folder stays a folder. */
export function siteOfHome(url: string): string {
  const folders = pathsOf(url).filter((path) => !SECTION_FOLDERS.has(path.slice(path.lastIndexOf('/') + 1)));
  return folders.length > 1 ? pathOf(url) : siteOf(url);
}

type Keyed = Pick<
  Establishment,
  'name' | 'aliases' | 'phones' | 'address' | 'position' | 'officialUrl' | 'candidates'
>;

/** What a page finds an establishment by. It needs no more than an export holds. */
export function keysOf(entry: Keyed): string[] {
  const sites = entry.candidates.map(({ site }) => site);
  const isListed = entry.candidates.some(({ role }) => role === 'official');
  if (entry.officialUrl && !isListed) sites.push(siteOfHome(entry.officialUrl));
  return distinct([...heldKeys(entry), ...sites.map(siteKey)]);
}
