import { Store } from 'oxigraph';
import { foldToAscii } from '../../core/page/fold.ts';
import { PREFIXES } from '../../core/sources/wikidata/queries.ts';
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
    if (!/^(Noren|Mozilla)\//.test(headers['user-agent'] ?? '')) return { status: 406 };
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

const TURTLE_PREFIXES = `${PREFIXES}PREFIX geo: <http://www.opengis.net/ont/geosparql#>\n`;

const ALL_NAMES = `${PREFIXES}SELECT ?item ?text WHERE { ?item rdfs:label|skos:altLabel ?text }`;

/** A query service that runs on a real engine, over items written in Turtle, with the search API beside it. */
export function wikidata(turtle = ''): Handler {
  const store = new Store();
  store.load(TURTLE_PREFIXES + turtle, { format: 'text/turtle' });
  const run = (query: string) => store.query(query, { results_format: 'json' }) as string;
  return ({ url }) => {
    const { pathname, searchParams } = new URL(url);
    if (pathname !== '/w/api.php') return { body: run(searchParams.get('query')!) };
    const typed = foldToAscii(searchParams.get('search')!);
    const names: Record<string, { value: string }>[] = JSON.parse(run(ALL_NAMES)).results.bindings;
    const hits = names.filter(({ text }) => foldToAscii(text!.value).startsWith(typed));
    return json({
      search: hits.map(({ item, text }) => ({
        id: item!.value.split('/').at(-1),
        match: { text: text!.value },
      })),
    });
  };
}
