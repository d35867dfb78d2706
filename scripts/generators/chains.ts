// Chains' domains by profile, from OpenStreetMap's name-suggestion-index (BSD-3-Clause).
import { getDomain } from 'tldts';
import { categories, readBrands, websitesOf } from '../name-suggestion-index.ts';

/** Listed as a brand's site, but mostly about something else. A chain's domain confirms, so these must go. */
const notChains = new Set(['bulgari.com', 'luftbar.ca', 'svenskaturistforeningen.se', 'gut-gebucht.com']);

export function generate(): Record<string, string[]> {
  const domainsOf = (category: string): string[] =>
    readBrands(category)
      .flatMap(websitesOf)
      .flatMap((website) => getDomain(website, { allowPrivateDomains: true }) ?? [])
      .filter((domain) => !notChains.has(domain));
  return Object.fromEntries(
    Object.entries(categories).map(([profile, list]) => [
      profile,
      [...new Set(list.flatMap(domainsOf))].sort(),
    ]),
  );
}
