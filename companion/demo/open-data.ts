import type { Position } from '../../core/protocol/verdict.ts';
import { homeOf, type UrlOf } from './addresses.ts';
import { lodgings, type Lodging } from './lodgings.ts';
import { overtureRelease, placesFile, pointAt, type PlaceRow } from './overture.ts';

const CENTRE = { lat: 42.9, lon: 140.7 };

/** The lodgings stand on a spiral around the town's centre, a few hundred metres apart. */
export function positionOfLodging({ id }: Lodging): Position {
  const turn = lodgings.findIndex((lodging) => lodging.id === id) + 1;
  const away = (centre: number, direction: number): number =>
    Number((centre + 0.002 * turn * direction).toFixed(5));
  return { lat: away(CENTRE.lat, Math.sin(turn)), lon: away(CENTRE.lon, Math.cos(turn)) };
}

function rowOf(lodging: Lodging, urlOf: UrlOf): PlaceRow {
  const { id, name, englishName, phone, place } = lodging;
  const { lat, lon } = positionOfLodging(lodging);
  const home = homeOf(lodging, urlOf);
  return {
    id: `demo-${id}`,
    bbox: pointAt(lat, lon),
    names: { primary: lodging.language === 'en' ? englishName : name, common: { ja: name, en: englishName } },
    taxonomy: { primary: 'hotel', hierarchy: ['lodging', 'hotel'] },
    confidence: 0.9,
    websites: home && [home],
    phones: [phone],
    addresses: [{ freeform: place[0] + place[2], locality: '雪代町', postcode: '044-0099', country: 'JP' }],
    operating_status: 'open',
  };
}

/** The town's lodgings as Overture Maps would publish them, by path from the catalogue's folder. */
export const townAsOverture = (urlOf: UrlOf): Map<string, Uint8Array> =>
  overtureRelease('2026-01-21.0', [placesFile(lodgings.map((lodging) => rowOf(lodging, urlOf)))]);

const TOWN_ITEM = {
  item: 'http://www.wikidata.org/entity/Q0',
  native: '雪代町',
  english: 'Yukishiro',
  region: 'Hokkaido',
  country: 'JP',
  position: `POINT(${CENTRE.lon} ${CENTRE.lat})`,
};

/** Stands in for Wikidata's query service. It knows the town by its name, and nothing else. */
export function answerAsWikidata(query: string): string {
  const town = Object.fromEntries(Object.entries(TOWN_ITEM).map(([name, value]) => [name, { value }]));
  const isAskedFor = query.includes('?population') && /"(yukishiro|雪代)/i.test(query);
  return JSON.stringify({ results: { bindings: isAskedFor ? [town] : [] } });
}
