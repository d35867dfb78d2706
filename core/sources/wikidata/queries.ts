import type { Profile } from '../../profiles/profiles.ts';
import { languageOf } from '../common/area-codes.ts';
import type { Area, Place, Wanted } from '../common/source.ts';

/*
 * P17 country, P31 instance of, P131 located in, P279 subclass of, P297 country code, P402 OpenStreetMap
 * relation, P576 dissolved, P625 position, P856 official website, P1082 population, P1329 phone,
 * P1705 native name, P3999 closed, P6375 street address.
 */

const NEARBY_KM = 0.3;

/** SPARQL reads `\u0022` as a quote before it parses, so a backslash is dropped rather than escaped. */
export function quoted(text: string): string {
  return `"${text.replace(/[\p{Cc}\\]/gu, ' ').replaceAll('"', '\\"')}"`;
}

function named(name: string, language: string): string {
  return `SERVICE wikibase:mwapi {
    bd:serviceParam wikibase:endpoint "www.wikidata.org"; wikibase:api "EntitySearch"; wikibase:limit "once";
      mwapi:search ${quoted(name)}; mwapi:language "${language}".
    ?item wikibase:apiOutputItem mwapi:item.
  }`;
}

function labels(country: string | null): string {
  return `OPTIONAL { ?item rdfs:label ?english FILTER(LANG(?english) = "en") }
  SERVICE wikibase:label { bd:serviceParam wikibase:language "${languageOf(country)},en,mul". }`;
}

export function placeQuery(name: string, country: string | null): string {
  return `SELECT ?item ?itemLabel ?english ?native ?position ?country ?relation WHERE {
  ${named(name, languageOf(country))}
  ?item wdt:P625 ?position; wdt:P17/wdt:P297 ?country; wikibase:sitelinks ?fame.
  ${country ? `FILTER(?country = ${quoted(country)})` : ''}
  OPTIONAL { ?item wdt:P402 ?relation } OPTIONAL { ?item wdt:P1082 ?population }
  OPTIONAL { ?item wdt:P1705 ?native }
  FILTER(BOUND(?relation) || BOUND(?population))
  ${labels(country)}
} ORDER BY DESC(?fame) LIMIT 30`;
}

function establishmentQuery(selections: string[], profile: Profile, country: string | null): string | null {
  if (selections.length === 0) return null;
  return `SELECT ?item ?itemLabel ?english ?website ?phone ?address ?position ?country WHERE {
  ${selections.map((selection) => `{ ${selection} }`).join(' UNION ')}
  VALUES ?class { ${profile.wikidataClasses.map((id) => `wd:${id}`).join(' ')} }
  ?item wdt:P31/wdt:P279* ?class.
  FILTER NOT EXISTS { ?item wdt:P576|wdt:P3999 [] }
  OPTIONAL { ?item wdt:P856 ?website } OPTIONAL { ?item wdt:P1329 ?phone } OPTIONAL { ?item wdt:P6375 ?address }
  OPTIONAL { ?item wdt:P625 ?position } OPTIONAL { ?item wdt:P17/wdt:P297 ?country }
  ${labels(country)}
} LIMIT 10000`;
}

function inPlace({ wikidataId, box }: Place): string {
  if (wikidataId) return `?item wdt:P131+ wd:${wikidataId}.`;
  return `SERVICE wikibase:box {
    ?item wdt:P625 ?point.
    bd:serviceParam wikibase:cornerSouthWest "Point(${box.west} ${box.south})"^^geo:wktLiteral;
      wikibase:cornerNorthEast "Point(${box.east} ${box.north})"^^geo:wktLiteral.
  }`;
}

export function surveyQuery({ country, prefixes, place }: Area, profile: Profile): string | null {
  if (place) return establishmentQuery([inPlace(place)], profile, country);
  if (prefixes.length === 0) return null;
  const starts = quoted(`^(${prefixes.map((prefix) => prefix.slice(1)).join('|')})`);
  const byPhone = `?item wdt:P1329 ?number FILTER(REGEX(REPLACE(?number, "[^0-9]", ""), ${starts}))`;
  return establishmentQuery([byPhone], profile, country);
}

export function lookUpQuery({ name, position, country }: Wanted, profile: Profile): string | null {
  const selections = name ? [named(name, languageOf(country))] : [];
  if (position) {
    const centre = `"Point(${position.lon.toFixed(6)} ${position.lat.toFixed(6)})"^^geo:wktLiteral`;
    selections.push(`SERVICE wikibase:around {
    ?item wdt:P625 ?point. bd:serviceParam wikibase:center ${centre}; wikibase:radius "${NEARBY_KM}".
  }`);
  }
  return establishmentQuery(selections, profile, country);
}

export const PROBE_QUERY = 'SELECT ?item WHERE { BIND(wd:Q1 AS ?item) }';
