import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';

export interface WebRequest {
  url: string;
  host: string;
  /** With the query. */
  path: string;
  method: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Times are `performance.now()` in the serving process. */
  startedAt: number;
  endedAt?: number;
  status?: number;
}

export interface WebResponse {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
  delayMs?: number;
}

/** A bare string is UTF-8 HTML, bare bytes are HTML with no charset, and nothing is a 404. */
export type Answer = string | Uint8Array | WebResponse | undefined;

/** To stream, stall or hang up, use `response` directly and return nothing once its head is written. */
export type Handler = (request: WebRequest, response: ServerResponse) => Answer | Promise<Answer>;

/** Keys are full URLs, or paths for any host. A key with no query also matches any query. */
export type Pages = Record<string, Answer | Handler> | Map<string, Answer | Handler>;

export interface Web {
  port: number;
  /** `http://127.0.0.1:PORT`: the proxy's address, and a host of its own. */
  origin: string;
  /** Sends a child process's requests here. */
  env: Record<string, string>;
  requests: WebRequest[];
  close(): Promise<void>;
}

export const redirect = (location: string, status = 301): WebResponse => ({ status, headers: { location } });

export const json = (value: unknown, status = 200): WebResponse => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});

/** Serves any number of http:// hosts from one loopback port, directly or as a proxy. It never forwards. */
export async function serveWeb(pages: Pages | Handler): Promise<Web> {
  const handler = typeof pages === 'function' ? pages : handlerFor(pages);
  const requests: WebRequest[] = [];
  const sockets = new Set<Socket>();
  const server = createServer({ keepAliveTimeout: 60_000 }, async (incoming, response) => {
    try {
      const request = await readRequest(incoming);
      requests.push(request);
      response.on('close', () => {
        request.endedAt ??= performance.now();
        request.status = response.statusCode;
      });
      const answer = await handler(request, response);
      if (!response.headersSent && !response.destroyed) await send(answer, request, response);
    } catch (error) {
      if (!response.headersSent) response.writeHead(500);
      response.end(String(error));
    }
  });
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  // Whatever host a tunnel names, its other end is this server.
  server.on('connect', (_request, socket, head) => {
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    if (head.length > 0) socket.unshift(head);
    server.emit('connection', socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  const proxies = ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy'].map((name) => [name, origin]);
  return {
    port,
    origin,
    env: { ...Object.fromEntries(proxies), NO_PROXY: '', no_proxy: '' },
    requests,
    async close() {
      sockets.forEach((socket) => socket.destroy());
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** Looks pages up at each request, so a test may change them while the server runs. */
export function handlerFor(pages: Pages): Handler {
  const find = (key: string) => (pages instanceof Map ? pages.get(key) : pages[key]);
  return (request, response) => {
    const keys = [request.url, request.path].flatMap((key) => [key, key.replace(/\?.*/, '')]);
    const page = keys.map(find).find((found) => found !== undefined);
    return typeof page === 'function' ? page(request, response) : page;
  };
}

async function readRequest(incoming: IncomingMessage): Promise<WebRequest> {
  const startedAt = performance.now();
  const { headers, method = 'GET', url: target = '/' } = incoming;
  const { href, host, pathname, search } = new URL(
    target.startsWith('/') ? `http://${headers.host}${target}` : target,
  );
  const chunks: Buffer[] = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const body = Buffer.concat(chunks).toString();
  return { url: href, host, path: pathname + search, method, headers, body, startedAt };
}

async function send(answer: Answer, request: WebRequest, response: ServerResponse): Promise<void> {
  const isBody = typeof answer === 'string' || answer instanceof Uint8Array;
  const full: WebResponse = isBody ? { body: answer } : (answer ?? { status: 404, body: 'Not found' });
  const { status = 200, headers = {}, body = '', delayMs } = full;
  if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
  response.statusCode = status;
  response.setHeader('content-type', typeof body === 'string' ? 'text/html; charset=utf-8' : 'text/html');
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  request.endedAt = performance.now();
  request.status = status;
  response.end(body);
}
