import type { Service, ServiceName } from '../protocol/services.ts';
import { ServiceClient, type Connection } from './client/client.ts';
import type { Source } from './common/source.ts';
import { openOverpass } from './overpass/overpass.ts';
import { openOverture } from './overture/overture.ts';
import { openSearxng } from './searxng.ts';
import { openWikidata } from './wikidata/wikidata.ts';

/** The code behind each of `SERVICES`, which the protocol may not import. */
const openers: Record<ServiceName, (address: string, client: ServiceClient) => Source> = {
  overpass: openOverpass,
  overture: openOverture,
  searxng: openSearxng,
  wikidata: openWikidata,
};

export const openService = (service: Service, address: string, connection: Connection): Source =>
  openers[service.name](address, new ServiceClient(service, address, connection));
