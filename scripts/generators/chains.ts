// Chains' domains by profile, from OpenStreetMap's name-suggestion-index (BSD-3-Clause).
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { getDomain } from 'tldts';

const categories: Record<string, string[]> = {
  lodging: ['tourism/hotel', 'tourism/motel', 'tourism/hostel'],
  restaurant: ['amenity/restaurant', 'amenity/cafe', 'amenity/fast_food'],
};

/** Listed as a brand's site, but mostly about something else. A chain's domain confirms, so these must go. */
const notChains = new Set(['bulgari.com', 'luftbar.ca', 'svenskaturistforeningen.se', 'gut-gebucht.com']);

type Brands = { nsi: Record<string, { items: { tags: Record<string, string> }[] }> };
type Records = { wikidata: Record<string, { officialWebsites?: string[] }> };

function readIndex<Content>(file: string): Content {
  const path = createRequire(import.meta.url).resolve(`name-suggestion-index/dist/${file}`);
  return JSON.parse(readFileSync(path, 'utf8')) as Content;
}

export function generate(): Record<string, string[]> {
  const { nsi } = readIndex<Brands>('json/nsi.min.json');
  const { wikidata } = readIndex<Records>('wikidata/wikidata.min.json');
  const domainsOf = (category: string): string[] =>
    (nsi[`brands/${category}`]?.items ?? [])
      .flatMap(({ tags }) => wikidata[tags['brand:wikidata'] ?? '']?.officialWebsites ?? [])
      .flatMap((website) => getDomain(website, { allowPrivateDomains: true }) ?? [])
      .filter((domain) => !notChains.has(domain));
  return Object.fromEntries(
    Object.entries(categories).map(([profile, list]) => [
      profile,
      [...new Set(list.flatMap(domainsOf))].sort(),
    ]),
  );
}
