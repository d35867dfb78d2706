import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { HOSTS, pageAt, pathOf, type AddressOf, type PageMaker } from './webs.ts';

export interface Served {
  seed: string;
  /** When each page was asked for, since the last `reset`. */
  times: number[];
  bytes: number;
  /** Sends a request for any other host here, where it is refused. */
  env: Record<string, string>;
  reset(): void;
  close(): void;
}

/** Serves a web on loopback, one port a host. */
export async function serveHosts(makeWeb: (addressOf: AddressOf) => PageMaker): Promise<Served> {
  const answer: RequestListener = ({ url = '' }, response) => {
    if (!/^\/[a-z]+\.html$/.test(url)) return void response.writeHead(404).end();
    const body = pageFor(pageAt(url));
    served.times.push(performance.now());
    served.bytes += body.length;
    response.writeHead(200, { 'content-type': 'text/html', 'content-length': body.length }).end(body);
  };
  const servers: Server[] = Array.from({ length: HOSTS }, () =>
    createServer({ keepAliveTimeout: 60_000 }, answer),
  );
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  const origins = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const addressOf: AddressOf = (page) => `${origins[page % HOSTS]}${pathOf(page)}`;
  const pageFor = makeWeb(addressOf);
  const proxy = origins[0] ?? '';
  const served: Served = {
    seed: addressOf(0),
    times: [],
    bytes: 0,
    env: { http_proxy: proxy, https_proxy: proxy, no_proxy: '127.0.0.1' },
    reset: () => void Object.assign(served, { times: [], bytes: 0 }),
    close: () => servers.forEach((server) => server.close().closeAllConnections()),
  };
  return served;
}
