import { json, type Handler } from './web.ts';

export interface OsmElement {
  type?: string;
  id: number;
  lat?: number;
  lon?: number;
  center?: { lat: number; lon: number };
  bounds?: { minlat: number; minlon: number; maxlat: number; maxlon: number };
  tags: Record<string, string>;
}

const isPlace = ({ tags }: OsmElement): boolean => 'boundary' in tags || 'place' in tags;

/** An Overpass server that gives the places named in a place query, and everything else to any other. */
export function overpass(elements: OsmElement[]): Handler {
  return ({ method, headers, body }) => {
    if (!headers['user-agent']?.startsWith('Noren/')) return { status: 406 };
    const query = new URLSearchParams(body).get('data');
    if (method !== 'POST' || !query?.startsWith('[out:json]')) return { status: 400 };
    const found = query.includes('boundary=')
      ? elements.filter(
          (each) => isPlace(each) && Object.values(each.tags).some((tag) => query.includes(`"${tag}"`)),
        )
      : elements.filter((each) => !isPlace(each));
    return json({ version: 0.6, elements: found.map((element) => ({ type: 'node', ...element })) });
  };
}

/** A row's values by variable: item (`Q5`), itemLabel, website, phone, position (`Point(lon lat)`), country. */
export type WikidataRow = Record<string, string>;

/** A query service that gives the places named in a place query, and `establishments` to any other. */
export function wikidata(establishments: WikidataRow[], places: WikidataRow[] = []): Handler {
  return ({ url }) => {
    const query = new URL(url).searchParams.get('query');
    if (!query) return { status: 400 };
    const rows = query.includes('?population')
      ? places.filter((place) => Object.values(place).some((value) => query.includes(`search "${value}"`)))
      : establishments;
    const bindings = rows.map((row) => {
      const values = { ...row, item: `http://www.wikidata.org/entity/${row.item}` };
      return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
    });
    return json({ head: {}, results: { bindings } });
  };
}
