import { townFinder, townOf } from '../../core/identity/towns.ts';
import type { Identity } from '../../core/identity/identity.ts';
import { distinct } from '../../core/lists.ts';
import { findPlaces, placeAround, type SourceProblem, type Sources } from '../../core/sources/areas.ts';
import { boxAround, type Box } from '../../core/sources/common/box.ts';
import { nameMatch } from '../../core/sources/common/places.ts';
import type { FoundPlace, Place } from '../../core/sources/common/source.ts';
import { write } from '../store/database.ts';
import { readDestinations } from '../store/destinations.ts';
import type { Destination } from '../store/schema.ts';

/** A source may put a lodging this far from where a page does. */
const MARGIN_KM = 0.2;

const holds = (outer: Box, inner: Box): boolean =>
  outer.south <= inner.south &&
  outer.west <= inner.west &&
  outer.north >= inner.north &&
  outer.east >= inner.east;

const idOf = ({ wikidataId, osmRelation, box }: Place): string =>
  wikidataId ??
  (osmRelation ? `relation ${osmRelation}` : `box ${box.west},${box.south},${box.east},${box.north}`);

/** The destination that the lodging lies in. It makes no request. */
export async function destinationOf({
  position,
  address,
  country,
}: Identity): Promise<Destination | undefined> {
  const town = address && townOf(address);
  const covering = (await readDestinations()).filter(({ place, regions, hasNamesakes }) => {
    if (position) return holds(place.box, boxAround(position, MARGIN_KM));
    if (!town || nameMatch(town, place.names) !== 'exact') return false;
    if (country && place.country && country !== place.country) return false;
    return !hasNamesakes || townFinder(regions)(address);
  });
  return covering.find(({ loadedAt }) => loadedAt !== null) ?? covering[0];
}

export interface Area {
  /** Null when the page does not say where the lodging is, or no source knows its town. */
  destination: Destination | null;
  problems: SourceProblem[];
}

/** The lodging's destination. If there is none, one is added around its position or for its town. */
export async function areaOf(lodging: Identity, sources: Sources): Promise<Area> {
  const { name, position, address, country } = lodging;
  const town = address && townOf(address);
  const held = await destinationOf(lodging);
  if (held) return { destination: held, problems: [] };
  if (position) {
    const destination = await addPlace(
      { ...placeAround(position, country), regions: [] },
      { around: town ?? name },
    );
    return { destination, problems: [] };
  }
  if (!town) return { destination: null, problems: [] };
  const { places, best, problems } = await findPlaces(sources, town, { country });
  const namesakes = places.filter(({ match }) => match === best?.match);
  const place = namesakes.find(({ regions }) => townFinder(regions)(address)) ?? best;
  if (!place) return { destination: null, problems };
  const named = { ...place, names: distinct([...place.names, town]) };
  const larger = (await readDestinations()).find((each) => holds(each.place.box, place.box));
  return {
    destination: larger ?? (await addPlace(named, { hasNamesakes: namesakes.length > 1 })),
    problems: [],
  };
}

/** Adds a destination that waits for its download. One that is there already is given back as it is. */
export function addPlace(
  { names, country, box, osmRelation, wikidataId, regions }: Omit<FoundPlace, 'match'>,
  { around = null, hasNamesakes = false }: Partial<Pick<Destination, 'around' | 'hasNamesakes'>> = {},
): Promise<Destination> {
  const place = { names, country, box, osmRelation, wikidataId };
  return write(async (tx) => {
    const destination = (await tx.objectStore('destinations').get(idOf(place))) ?? {
      id: idOf(place),
      place,
      regions,
      around,
      hasNamesakes,
      addedAt: Date.now(),
      triedAt: null,
      loadedAt: null,
      lodgings: 0,
      withSite: 0,
      bytes: 0,
      credited: [],
      problems: [],
      download: { finished: [] },
    };
    await tx.objectStore('destinations').put(destination);
    return destination;
  });
}
