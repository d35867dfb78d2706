import type { ServiceName } from '../protocol/services.ts';
import type { ServiceClient, Source } from './common/source.ts';
import { openOverpass } from './overpass/overpass.ts';
import { openSearxng } from './searxng.ts';
import { openWikidata } from './wikidata/wikidata.ts';

/** The code behind each of `SERVICES`, which the protocol may not import. */
export const openers: Record<ServiceName, (address: string, client: ServiceClient) => Source> = {
  overpass: openOverpass,
  searxng: openSearxng,
  wikidata: openWikidata,
};
