import type { Establishment } from '../protocol/establishment.ts';
import { remember } from '../remember.ts';
import { looseSpelling, toRomaji } from './romaji.ts';
import { pathOf, pathsOf, siteKey, siteOf } from '../sites/site.ts';
import type { Identity } from './identity.ts';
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
