import { overpass } from './overpass/overpass.ts';
import { searxng } from './searxng.ts';
import { wikidata } from './wikidata/wikidata.ts';

/** In the order in which they are asked. Wikidata leads because it knows a place's country. */
export const services = [wikidata, overpass, searxng] as const;

export type ServiceName = (typeof services)[number]['name'];
