export const SERVICES = ['overpass', 'wikidata', 'searxng'] as const;
export type Service = (typeof SERVICES)[number];

const TITLES: Record<Service, string> = {
  overpass: 'OpenStreetMap',
  wikidata: 'Wikidata',
  searxng: 'SearXNG',
};

/** A service's title, such as “OpenStreetMap”. Any other source is a file, shown by its name. */
export function sourceTitle(source: string): string {
  return Object.hasOwn(TITLES, source) ? TITLES[source as Service] : source;
}
