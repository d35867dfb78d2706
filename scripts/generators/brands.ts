// The names of lodging brands, from OpenStreetMap's name-suggestion-index (BSD-3-Clause).
import { categories, readBrands } from '../name-suggestion-index.ts';

export function generate(): string[] {
  const names = (categories.lodging ?? []).flatMap(readBrands).flatMap((tags) => tags.brand ?? []);
  return [...new Set(names)].sort();
}
