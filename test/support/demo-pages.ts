import { request } from 'node:http';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { keysOf } from '../../core/identity/keys.ts';
import { siteOf } from '../../core/sites/site.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';

export function htmlAt(url: string) {
  // Node does not resolve *.localhost, but the town answers to a whole URL, as a proxy would.
  return new Promise<string>((resolve, reject) => {
    const asking = request({ host: '127.0.0.1', port: new URL(url).port, path: url }, async (answer) =>
      resolve((await answer.setEncoding('utf8').toArray()).join('')),
    );
    asking.on('error', reject).end();
  });
}

export const INN = 'http://hotel-shirakaba.example/';
export const PORTAL = 'http://roomrook.example/';
export const PORTAL_PAGE = `${PORTAL}hotel/hotel-shirakaba`;

/** The demo town's pages on hosts of our own, where a test can add to them. */
export async function townPages() {
  const town = await serveDemoTown(0);
  const fetched = [town.urls.official, town.urls.portal, new URL('/', town.urls.portal).href].map(htmlAt);
  const pages = (await Promise.all(fetched)).map((html) =>
    html.replaceAll(`.localhost:${town.port}`, '.example'),
  );
  await town.close();
  return pages as [string, string, string];
}

/** The demo's hotel, as a directory has it that cannot choose between its site and the copy. */
export function contestedHotel({ urls }: DemoTown): Establishment {
  const hotel: Establishment = {
    id: 'contested',
    profile: 'lodging',
    name: 'Hotel Shirakaba',
    aliases: [],
    phones: ['+81136220110'],
    address: null,
    country: 'JP',
    position: null,
    officialUrl: null,
    confirmed: false,
    checkedAt: '2026-01-12T00:00:00.000Z',
    evidence: [],
    candidates: [urls.official, urls.copy].map((url) => ({
      site: siteOf(url),
      url,
      role: 'rival',
      linkedFrom: [],
    })),
    changes: [],
    keys: [],
  };
  return { ...hotel, keys: keysOf(hotel) };
}
