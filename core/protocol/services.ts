/** What a licence asks to be shown wherever its data is. */
export interface Credit {
  notice: string;
  licence: string;
  url: string;
}

/** A source that is reached at an address. */
interface ServiceDescription {
  /** Its flag is `--NAME` and its setting `NAMEUrl`. */
  name: string;
  title: string;
  /** The default. Null leaves it off until the user gives one. */
  address: string | null;
  /** Static files may be read side by side. The others take one question at a time. */
  kind: 'files' | 'queries' | 'search';
  /** How long to wait after a 429 that names no time. */
  retryMs: number;
  /** Null when it gives only addresses. `source` is what the evidence calls its records. */
  records: { source: string; credit: Credit; creditLine: string } | null;
}

/** In the order in which they are asked. Overture has the most sites, and Wikidata knows a place's country. */
export const SERVICES = [
  {
    name: 'overture',
    title: 'Overture Maps',
    address: 'https://stac.overturemaps.org/catalog.json',
    kind: 'files',
    retryMs: 2000,
    records: {
      source: 'overture',
      credit: {
        notice: 'Overture Maps Foundation',
        licence: 'CDLA-Permissive-2.0, Apache-2.0 or CC0, by provider',
        url: 'https://docs.overturemaps.org/attribution/',
      },
      creditLine: 'Overture Maps Foundation: https://docs.overturemaps.org/attribution/',
    },
  },
  {
    name: 'wikidata',
    title: 'Wikidata',
    address: 'https://query.wikidata.org/sparql',
    kind: 'queries',
    retryMs: 60_000,
    records: {
      source: 'wikidata',
      credit: {
        notice: 'Data from Wikidata',
        licence: 'CC0',
        url: 'https://www.wikidata.org/wiki/Wikidata:Licensing',
      },
      creditLine: 'Wikidata, under CC0: https://www.wikidata.org',
    },
  },
  {
    name: 'overpass',
    title: 'OpenStreetMap',
    address: 'https://overpass-api.de/api/interpreter',
    kind: 'queries',
    retryMs: 30_000,
    records: {
      source: 'openstreetmap',
      credit: {
        notice: '© OpenStreetMap contributors',
        licence: 'Open Database License (ODbL), https://opendatacommons.org/licenses/odbl/1-0/',
        url: 'https://www.openstreetmap.org/copyright',
      },
      creditLine: '© OpenStreetMap contributors, under the ODbL: https://www.openstreetmap.org/copyright',
    },
  },
  { name: 'searxng', title: 'SearXNG', address: null, kind: 'search', retryMs: 2000, records: null },
] as const satisfies ServiceDescription[];

export type Service = (typeof SERVICES)[number];
export type ServiceName = Service['name'];

export const RECORD_SOURCES = SERVICES.flatMap(({ title, records }) =>
  records ? [{ title, ...records }] : [],
);

/** One key for each service: its name, and then `suffix`. */
export const byService = <Suffix extends string, Value>(
  suffix: Suffix,
  valueOf: (service: Service) => Value,
): Record<`${ServiceName}${Suffix}`, Value> =>
  Object.fromEntries(SERVICES.map((service) => [service.name + suffix, valueOf(service)])) as Record<
    `${ServiceName}${Suffix}`,
    Value
  >;

/** A service's title, such as “OpenStreetMap”. Any other source is a file, shown by its name. */
export const sourceTitle = (source: string): string =>
  SERVICES.find(({ name }) => name === source)?.title ?? source;

/** For a title that does not say which server to give: “OpenStreetMap (Overpass)”. */
export const fullTitle = ({ name, title }: Service): string =>
  title.toLowerCase().includes(name) ? title : `${title} (${name.charAt(0).toUpperCase()}${name.slice(1)})`;
