import { countryNamed } from '../../page/country.ts';
import { foldText, foldToAscii } from '../../page/fold.ts';
import type { FoundPlace, NameMatch } from './source.ts';

export interface PlaceSearch {
  /** Those of exactly that name first, and among equals the best known. */
  places: FoundPlace[];
  /** The first of them, unless its name only starts with the same letters. */
  best: FoundPlace | null;
  /** False when `best` has a namesake, or is not named exactly so: show the user the choice. */
  isCertain: boolean;
}

const BEST_FIRST: NameMatch[] = ['exact', 'close', 'partial'];

/** 京都市 is 京都, and "Kutchan Town" is "Kutchan". */
const stemOf = (name: string): string =>
  foldText(name)
    .replace(/[\s-]+/g, ' ')
    .trim()
    .replace(/(?<=..)[市区町村]$| (town|city|village|shi|cho)$/, '');

export function nameMatch(typed: string, names: string[]): NameMatch {
  const wanted = stemOf(typed);
  const plain = foldToAscii(wanted);
  const stems = names.map(stemOf);
  // Typed with no accents, "Sao Paulo" is São Paulo. Typed with them, they count.
  if (stems.some((stem) => stem === wanted || foldToAscii(stem) === wanted)) return 'exact';
  return stems.some((stem) => `${foldToAscii(stem)} `.startsWith(`${plain} `)) ? 'close' : 'partial';
}

/** Asks each source in turn until one knows the name exactly. What follows a comma narrows it: "Paris, Texas". */
export async function searchPlaces(
  typed: string,
  locators: ((name: string) => Promise<FoundPlace[] | undefined>)[],
): Promise<PlaceSearch> {
  const [name, ...within] = typed.split(/[,、]/).flatMap((part) => part.trim() || []);
  const places: FoundPlace[] = [];
  for (const locate of locators) {
    if (!name || places.some(({ match }) => match === 'exact')) break;
    const found = (await locate(name)) ?? [];
    const isNew = ({ wikidataId }: FoundPlace): boolean =>
      !wikidataId || !places.some((place) => place.wikidataId === wikidataId && place.match !== 'partial');
    places.push(...found.filter(isNew).map((place) => narrowed(place, within)));
  }
  places.sort((a, b) => BEST_FIRST.indexOf(a.match) - BEST_FIRST.indexOf(b.match));
  const [first, second] = places;
  return {
    places,
    best: first && first.match !== 'partial' ? first : null,
    isCertain: first?.match === 'exact' && second?.match !== 'exact',
  };
}

/** A place that is not known to lie where the user said is no exact match. */
function narrowed(place: FoundPlace, within: string[]): FoundPlace {
  const liesIn = (region: string): boolean =>
    (place.country !== null && countryNamed(region) === place.country) ||
    nameMatch(region, place.regions) !== 'partial';
  return place.match === 'exact' && !within.every(liesIn) ? { ...place, match: 'close' } : place;
}
