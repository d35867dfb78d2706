import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The index's categories, by profile. */
export const categories: Record<string, string[]> = {
  lodging: ['tourism/hotel', 'tourism/motel', 'tourism/hostel'],
  restaurant: ['amenity/restaurant', 'amenity/cafe', 'amenity/fast_food'],
};

type Tags = Record<string, string>;
type Brands = { nsi: Record<string, { items: { tags: Tags }[] }> };
type Records = { wikidata: Record<string, { officialWebsites?: string[] }> };

function readIndex<Content>(file: string): Content {
  const path = createRequire(import.meta.url).resolve(`name-suggestion-index/dist/${file}`);
  return JSON.parse(readFileSync(path, 'utf8')) as Content;
}

const { nsi } = readIndex<Brands>('json/nsi.min.json');
const { wikidata } = readIndex<Records>('wikidata/wikidata.min.json');

export const readBrands = (category: string): Tags[] =>
  (nsi[`brands/${category}`]?.items ?? []).map(({ tags }) => tags);

export const websitesOf = (brand: Tags): string[] =>
  wikidata[brand['brand:wikidata'] ?? '']?.officialWebsites ?? [];
