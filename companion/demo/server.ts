import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import iconv from 'iconv-lite';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { homeOf, landmarks, standIns, type DemoPage, type Landmark, type UrlOf } from './addresses.ts';
import { lodgings } from './lodgings.ts';
import { answerAsWikidata, townAsOverture } from './open-data.ts';
import { sendBytes } from './overture.ts';
import { townPages } from './town.ts';

export interface DemoTown {
  port: number;
  urls: Record<Landmark, string>;
  /** The home page of every lodging that has one. */
  officialUrls: string[];
  sources: ReturnType<typeof standIns>;
  close(): Promise<void>;
}

/** Serves the town's `*.localhost` hosts from one loopback port. Port 0 takes any free one. */
export async function serveDemoTown(port: number): Promise<DemoTown> {
  const server = createServer();
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'it is in use' : messageOf(error);
    throw new UserError(`Cannot serve the demo town on port ${port}: ${cause}. Choose another with --port.`);
  });
  const boundPort = (server.address() as AddressInfo).port;
  const urlOf: UrlOf = (host, path = '/') => new URL(`http://${host}.localhost:${boundPort}${path}`).href;
  const pages = new Map(townPages(urlOf).map((page) => [page.url, page]));
  const urls = landmarks(urlOf);
  const overture = townAsOverture(urlOf);
  const origin = `http://127.0.0.1:${boundPort}`;
  const sources = standIns(urlOf);
  server.on('request', (request, response) => {
    const url = requestedUrl(request);
    const page = pages.get(url);
    const file = overture.get(url.replace(`${origin}/overture/`, ''));
    if (page) sendPage(page, response);
    else if (file) sendBytes(file, request, response);
    else if (url === sources.wikidata)
      response.end(answerAsWikidata(new URL(request.url ?? '', origin).searchParams.get('query') ?? ''));
    else if (pages.has(`${url}/`)) response.writeHead(301, { location: `${url}/` }).end();
    else if (/^http:\/\/(localhost|127\.0\.0\.1):\d+\/$/.test(url))
      response.writeHead(302, { location: urls.welcome }).end();
    else response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
  });
  return {
    port: boundPort,
    urls,
    sources,
    officialUrls: lodgings.flatMap((lodging) => homeOf(lodging, urlOf) ?? []),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function requestedUrl({ url = '/', headers }: IncomingMessage): string {
  const parsed = URL.parse(url, `http://${headers.host}`);
  return parsed ? parsed.origin + parsed.pathname.replace(/%7e/i, '~') : '';
}

function sendPage({ html, shiftJis }: DemoPage, response: ServerResponse): void {
  response.writeHead(200, { 'content-type': shiftJis ? 'text/html' : 'text/html; charset=utf-8' });
  response.end(shiftJis ? iconv.encode(html, 'shift_jis') : html);
}
