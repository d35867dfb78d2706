import { ownPathOf } from '../../core/identity/description.ts';
import { namesOf } from '../../core/identity/likeness.ts';
import { metresBetween } from '../../core/identity/positions.ts';
import { distinct, groupBy, overlaps, present } from '../../core/lists.ts';
import { foldToAscii } from '../../core/page/fold.ts';
import type { Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import { knownHostKind } from '../../core/sites/known-hosts.ts';
import { domainOf, siteOf } from '../../core/sites/site.ts';
import type { Directory, OpenDirectory } from './directory.ts';
import type { Finding } from './finding.ts';
import { ownPage } from './pages.ts';
import { isForTuning, PARIS_MAP, PARIS_REGISTER, readPlaces } from './places.ts';

type Placed = { position: Position | null };

const areWithin = (metres: number, a: Placed, b: Placed): boolean =>
  Boolean(a.position && b.position && metresBetween(a.position, b.position) <= metres);

/** Imports the map of Paris, and then its register. */
export async function registerFindings(open: OpenDirectory): Promise<Finding[]> {
  const directory = await open();
  const [map, register] = [await readPlaces(PARIS_MAP), await readPlaces(PARIS_REGISTER)];
  await directory.importFile(PARIS_MAP);
  const againstMap = await accusations(directory, register);
  await directory.importFile(PARIS_REGISTER);
  const entries = await directory.entries();
  return [
    ...againstMap,
    ...doubles(entries),
    ...mergers(entries, [...map, ...register]),
    ...(await resellers(directory, map)),
  ];
}

/** Each site of the register, shown to a directory that has only the map's word. */
async function accusations(directory: Directory, register: SourceRecord[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const row of register) {
    if (!row.name || !row.website || !ownPathOf(row.website)) continue;
    const { verdict, officialUrl } = await directory.check(ownPage(row.name, row.website));
    const detail = `${row.name} at ${row.website}: sent to ${officialUrl}`;
    findings.push({
      measure: 'accused',
      counts: verdict === 'third-party',
      isForTuning: isForTuning(row),
      detail,
    });
  }
  return findings;
}

/**
 * No truth is known, so a rule that is not the matcher's stands in: two entries within 100 m that share a site,
 * or a word that at most three names in the city have. It also catches some true neighbours.
 */
function doubles(entries: Establishment[]): Finding[] {
  const wordsOf = (entry: Establishment): string[] =>
    distinct(namesOf(entry).flatMap((name) => foldToAscii(name).match(/\p{L}{4,}/gu) ?? []));
  const holders = groupBy(entries, wordsOf);
  const marksOf = (entry: Establishment): string[] => [
    ...wordsOf(entry).filter((word) => (holders.get(word)?.length ?? 0) <= 3),
    ...present([entry.officialUrl && ownPathOf(entry.officialUrl)]),
    foldToAscii(entry.name ?? entry.id),
  ];
  return entries.map((entry, at) => {
    const twin = entries
      .slice(0, at)
      .find((other) => areWithin(100, entry, other) && overlaps(marksOf(entry), marksOf(other)));
    const detail = `${entry.name} and ${twin?.name}`;
    return { measure: 'doubled', counts: twin !== undefined, isForTuning: isForTuning(entry), detail };
  });
}

function mergers(entries: Establishment[], records: SourceRecord[]): Finding[] {
  return records.flatMap((record) => {
    const named = entries.filter((entry) => namesOf(entry).includes(record.name ?? ''));
    const counts =
      named.length > 0 &&
      !entries.some((entry) => areWithin(300, entry, record) && isNamedAs(entry, record.name));
    return { measure: 'merged', counts, isForTuning: isForTuning(record), detail: record.name ?? record.id };
  });
}

const lettersOf = (name: string | null): string => foldToAscii(name ?? '').replace(/\P{L}/gu, '');
const isNamedAs = (entry: Establishment, name: string | null): boolean =>
  namesOf(entry).map(lettersOf).includes(lettersOf(name));

/** The map's sites on hotel-named subdomains of a domain that is named for hotels at large, and not for them or their chain. */
async function resellers(directory: Directory, map: SourceRecord[]): Promise<Finding[]> {
  const entries = await directory.entries();
  const findings: Finding[] = [];
  for (const feature of map) {
    const { name, website } = feature;
    if (!name || !website || knownHostKind(website) === 'chain' || !isResold(name, website)) continue;
    const isListed = entries.some(
      ({ confirmed, officialUrl }) => confirmed && siteOf(officialUrl ?? '') === siteOf(website),
    );
    const { verdict, confirmed } = await directory.check(ownPage(name, website));
    const counts = isListed || (verdict === 'official' && confirmed);
    findings.push({ measure: 'reseller', counts, isForTuning: isForTuning(feature), detail: website });
  }
  return findings;
}

function isResold(name: string, url: string): boolean {
  const domain = domainOf(url);
  const words = foldToAscii(name).match(/[a-z]{4,}/g) ?? [];
  const isNamedForIt = words.some((word) => !/hotel|paris/.test(word) && domain.includes(word));
  return siteOf(url).endsWith(`.${domain}`) && domain.includes('hotel') && !isNamedForIt;
}
