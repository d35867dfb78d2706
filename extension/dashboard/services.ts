export const SERVICES = ['overpass', 'wikidata', 'searxng'] as const;
export type Service = (typeof SERVICES)[number];

const TITLES: Record<Service, string> = {
  overpass: 'OpenStreetMap',
  wikidata: 'Wikidata',
  searxng: 'SearXNG',
};

/** Of a service. Any other source is a file, and goes by its name. */
export function sourceTitle(source: string): string {
  return Object.hasOwn(TITLES, source) ? TITLES[source as Service] : source;
}
