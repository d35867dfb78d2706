import { distinct } from '../../lists.ts';
import type { Profile } from '../../profiles/profiles.ts';
import { languageOf } from '../common/area-codes.ts';
import type { Box } from '../common/box.ts';

/*
 * Standard SPARQL alone, since the next query service has none of today's extensions.
 *
 * P17 country, P31 instance of, P131 located in, P279 subclass of, P297 country code, P402 OpenStreetMap
 * relation, P576 dissolved, P625 position, P856 official website, P1082 population, P1329 phone,
 * P1705 native name, P2046 area, P3999 closed, P6375 street address.
 */

export const PREFIXES = `PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX p: <http://www.wikidata.org/prop/>
PREFIX psn: <http://www.wikidata.org/prop/statement/value-normalized/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
`;

/** A label is found only together with its language. `mul` is a label for all languages. */
const LABEL_LANGUAGES = ['en', 'mul', 'ja', 'tr', 'zh', 'ko', 'de', 'fr', 'es', 'it', 'pt', 'ru'];

/** SPARQL reads `\u0022` as a quote before it parses, so a backslash is dropped rather than escaped. */
function quoted(text: string): string {
  return `"${text.replace(/[\p{Cc}\\]/gu, ' ').replaceAll('"', '\\"')}"`;
}

const items = (ids: string[]): string => ids.map((id) => `wd:${id}`).join(' ');

/** The items that the search API gave, and those with just that label, which it may rank out of sight. */
export function named(name: string, searchedIds: string[], country: string | null): string {
  const languages = distinct([languageOf(country), ...LABEL_LANGUAGES]);
  const labels = languages.map((language) => `${quoted(name)}@${language}`).join(' ');
  const byLabel = ['rdfs:label', 'skos:altLabel'].map(
    (kind) => `{ VALUES ?name { ${labels} } ?item ${kind} ?name }`,
  );
  const byId = searchedIds.length > 0 ? [`{ VALUES ?item { ${items(searchedIds)} } }`] : [];
  return [...byLabel, ...byId].join(' UNION ');
}

export const locatedIn = (id: string): string => `?item wdt:P131+ wd:${id}.`;

/** Reads the two numbers out of `Point(135.76 35.01)`. The country spares the service most of the world. */
export function inBox({ south, west, north, east }: Box, country: string | null): string {
  return `${country ? `?item wdt:P17/wdt:P297 ${quoted(country)}.` : ''} ?item wdt:P625 ?point.
    BIND(xsd:double(STRBEFORE(STRAFTER(STR(?point), "("), " ")) AS ?lon)
    BIND(xsd:double(STRBEFORE(STRAFTER(STR(?point), " "), ")")) AS ?lat)
    FILTER(?lon >= ${west} && ?lon <= ${east} && ?lat >= ${south} && ?lat <= ${north})`;
}

export function withPhonePrefix(prefixes: string[]): string {
  const starts = quoted(`^(${prefixes.map((prefix) => prefix.slice(1)).join('|')})`);
  return `?item wdt:P1329 ?number FILTER(REGEX(REPLACE(?number, "[^0-9]", ""), ${starts}))`;
}

const label = (path: string, variable: string, language: string): string =>
  `OPTIONAL { ?item ${path} ?${variable} FILTER(LANG(?${variable}) = ${quoted(language)}) }`;

const labels = (language: string): string =>
  [
    label('rdfs:label', 'itemLabel', language),
    label('rdfs:label', 'english', 'en'),
    label('rdfs:label', 'anyLanguage', 'mul'),
  ].join('\n  ');

export function placeQuery(selection: string, country: string | null, language: string): string {
  return `${PREFIXES}SELECT DISTINCT ?item ?name ?itemLabel ?english ?anyLanguage ?native ?position ?country ?relation
  ?population ?squareMetres ?region ?upperRegion ?fame WHERE {
  { ${selection} }
  ?item wdt:P625 ?position; wdt:P17/wdt:P297 ?country; wikibase:sitelinks ?fame.
  ${country ? `FILTER(?country = ${quoted(country)})` : ''}
  OPTIONAL { ?item wdt:P402 ?relation } OPTIONAL { ?item wdt:P1082 ?population }
  FILTER(BOUND(?relation) || BOUND(?population))
  OPTIONAL { ?item wdt:P1705 ?native }
  OPTIONAL { ?item p:P2046/psn:P2046/wikibase:quantityAmount ?squareMetres }
  ${label('wdt:P131/rdfs:label', 'region', 'en')}
  ${label('wdt:P131/wdt:P131/rdfs:label', 'upperRegion', 'en')}
  ${labels(language)}
} LIMIT 10000`;
}

export function establishmentQuery(selection: string, profile: Profile, country: string | null): string {
  return `${PREFIXES}SELECT ?item ?itemLabel ?english ?anyLanguage ?website ?phone ?address ?position ?country WHERE {
  { SELECT DISTINCT ?item WHERE {
    VALUES ?class { ${items(profile.wikidataClasses)} }
    ?item wdt:P31/wdt:P279* ?class.
    ${selection}
  } }
  FILTER NOT EXISTS { ?item wdt:P576|wdt:P3999 [] }
  OPTIONAL { ?item wdt:P856 ?website } OPTIONAL { ?item wdt:P1329 ?phone } OPTIONAL { ?item wdt:P6375 ?address }
  OPTIONAL { ?item wdt:P625 ?position } OPTIONAL { ?item wdt:P17/wdt:P297 ?country }
  ${labels(languageOf(country))}
} LIMIT 10000`;
}
