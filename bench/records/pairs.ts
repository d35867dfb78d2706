import { cluesOf, likenessOf, type Clues } from '../../core/identity/clues.ts';
import { describe, ownPathOf, type Described, type Description } from '../../core/identity/description.ts';
import { keyOfName } from '../../core/identity/likeness.ts';
import { metresBetween } from '../../core/identity/positions.ts';
import { wordCounter } from '../../core/identity/rarity.ts';
import { groupBy, present } from '../../core/lists.ts';
import { parsePhones } from '../../core/page/phones/phones.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import { readDataLines } from '../data.ts';
import { isForTuning, PARIS_MAP, PARIS_REGISTER, readPlaces, readPortalRecords } from './places.ts';

export interface Pair {
  clues: Clues;
  same: boolean;
  weight: number;
}

interface OverturePlace {
  name: string;
  street: string | null;
  town: string | null;
  postcode: string | null;
  country: string | null;
  phones: string[];
  websites: string[];
}

/** Overture's pairs are of shops and clinics, which share buildings more than lodgings do, and some labels are doubtful. */
const OVERTURE_WEIGHT = 0.03;

export function overturePairs(): Pair[] {
  const described = ({
    name,
    street,
    town,
    postcode,
    country,
    phones,
    websites,
  }: OverturePlace): Description => {
    const description = describe({
      name,
      country,
      phones: phones.flatMap((phone) => parsePhones(phone, country)),
      address: street && `${street}, ${present([postcode, town]).join(' ')}`,
      otherUrls: present(websites.map(parseTypedUrl)),
    });
    return { ...description, wordCounts: wordCounter([description])(description) };
  };
  const rows = readDataLines<{ same: boolean; a: OverturePlace; b: OverturePlace }>(
    'places',
    'overture-pairs.jsonl',
  );
  return rows.map(({ same, a, b }) => ({
    clues: cluesOf(likenessOf(described(a), described(b))),
    same,
    weight: OVERTURE_WEIGHT,
  }));
}

const NEIGHBOURHOOD_METRES = 170;

const areNeighbours = (a: Described, b: Described): boolean =>
  Boolean(a.position && b.position && metresBetween(a.position, b.position) < NEIGHBOURHOOD_METRES);

/** A place against each of its neighbours and namesakes. Their sites are hidden, since labels are drawn from them. */
function pairsAround<Other extends Described>(
  place: Described,
  others: Other[],
  isSame: (other: Other) => boolean,
): Pair[] {
  const near = others.filter((other) => other !== place && areNeighbours(place, other));
  const countWords = wordCounter([place, ...near].map(describe));
  const counted = (each: Described): Description => ({
    ...describe(each),
    wordCounts: countWords(describe(each)),
  });
  const isNamesake = (other: Other): boolean => keyOfName(other.name ?? '') === keyOfName(place.name ?? '');
  return others
    .filter((other) => other !== place && (near.includes(other) || isNamesake(other)))
    .flatMap((other) => {
      const likeness = likenessOf(counted(place), counted(other));
      const pair = { clues: cluesOf(likeness), same: isSame(other), weight: 1 };
      // With its names hidden, a pair shows what a position is worth across scripts.
      return [pair, { ...pair, clues: cluesOf({ ...likeness, name: {} }), weight: 0.3 }];
    });
}

/** From the tuning half of Paris. */
export async function parisPairs(): Promise<Pair[]> {
  const [map, register] = [await readPlaces(PARIS_MAP), await readPlaces(PARIS_REGISTER)];
  const portal = readPortalRecords().filter((record) => record.city === 'paris' && isForTuning(record));
  const siteOf = ({ website }: SourceRecord): string[] => present([website && ownPathOf(website)]);
  const [mapBySite, registerBySite] = [groupBy(map, siteOf), groupBy(register, siteOf)];
  const labelled = portal.flatMap((record) =>
    record.truth ? pairsAround(record, map, ({ id }) => record.truth?.includes(id) ?? false) : [],
  );
  // A site that one row and one feature alone give shows that they are one hotel.
  const bySite = [...registerBySite].flatMap(([site, [row, ...moreRows]]) => {
    const [feature, ...moreFeatures] = mapBySite.get(site) ?? [];
    if (!row || !feature || moreRows.length + moreFeatures.length > 0 || !isForTuning(row)) return [];
    return pairsAround(row, map, (other) => other === feature);
  });
  // Two pages of one portal are two lodgings: these hold the sister hotels, and the flats beside hotels.
  const listed = portal.filter((record) => record.portal === 'booking-2025');
  const apart = listed.flatMap((record) =>
    pairsAround(
      record,
      listed.filter(({ id, name }) => id > record.id && name !== record.name),
      () => false,
    ),
  );
  return [...labelled, ...bySite, ...apart.map((pair) => ({ ...pair, weight: pair.weight * 0.3 }))];
}
