import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { AddressInfo, Server } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { issue, type Issued } from '../../support/authority.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { homePage, inns } from '../collect/village.ts';

vi.setConfig({ testTimeout: 60_000 });

const PAGE = homePage(inns.indexed);
const LONG_HEADER = 'x'.repeat(40_000);
const hosts = ['inn.example', 'localhost'];
const root = issue('Root');
const middle = issue('Middle', { issuer: root });
const stranger = issue('Stranger');
const home = scratchFolder();
const NODE_EXTRA_CA_CERTS = join(home, 'root.pem');
writeFileSync(NODE_EXTRA_CA_CERTS, root.cert);

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

/** Its head has bare line feeds, and is over 16 KB. */
const http1 = ({ key, cert }: Issued) =>
  createTlsServer({ key, cert }, (socket) =>
    socket
      .on('error', () => {})
      .once('data', () => socket.end(`HTTP/1.1 200 OK\nX-Long: ${LONG_HEADER}\n\n${PAGE}`)),
  );

const http2 = ({ key, cert }: Issued) =>
  createSecureServer({ key, cert }, (_, response) => {
    response.writeHead(200, { 'content-type': 'text/html', 'x-long': LONG_HEADER }).end(PAGE);
  });

/** As nginx does when it keeps no connection alive, it announces the end of each before it answers. */
const leaving = ({ key, cert }: Issued) =>
  createSecureServer({ key, cert, allowHTTP1: true }, (request, response) => {
    request.stream?.session?.close();
    response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  });

describe.each(['directly', 'through a proxy'])('%s', (route) => {
  const isDirect = route === 'directly';

  /** One plain server is the proxy, whose tunnels end at the site, and gives out the issuers' certificates. */
  async function check(siteFor: (issuers: string, loopback: string) => Server) {
    const asked: string[] = [];
    const plain = createServer(({ url = '' }, response) => {
      asked.push(url);
      response.end(new X509Certificate((url.endsWith('stranger') ? stranger : middle).cert).raw);
    });
    const loopback = `http://127.0.0.1:${await listen(plain)}`;
    const site = siteFor(isDirect ? loopback : 'http://issuers.example', loopback);
    plain.on('connect', (_, socket) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      site.emit('connection', socket);
    });
    const url = isDirect ? `https://localhost:${await listen(site)}/` : 'https://inn.example/';
    const env = { NODE_EXTRA_CA_CERTS, ...(!isDirect && { HTTP_PROXY: loopback, HTTPS_PROXY: loopback }) };
    return { ...(await noren(['check', url, '--json'], { home, env })), asked };
  }

  test.each<[string, (issuers: string) => Server]>([
    ['a sloppy HTTP/1 server', () => http1(issue('Inn', { issuer: root, hosts }))],
    ['a server that speaks only HTTP/2', () => http2(issue('Inn', { issuer: root, hosts }))],
    ['a server that ends HTTP/2 at once', () => leaving(issue('Inn', { issuer: root, hosts }))],
    [
      'a missing intermediate',
      (at) => http1(issue('Inn', { issuer: middle, issuerUrl: `${at}/middle`, hosts })),
    ],
  ])('%s opens', async (_, siteFor) => {
    const { stdout, stderr } = await check(siteFor);
    expect(stderr).toBe('');
    expect(JSON.parse(stdout).name).toBe(inns.indexed.name);
  });

  test.each<[string, (issuers: string) => Issued]>([
    ['has expired', () => issue('Inn', { issuer: root, hosts, daysLeft: -1 })],
    ['is for another name', () => issue('Inn', { issuer: root, hosts: ['other.example'] })],
    [
      'leads to no known authority',
      (at) => issue('Inn', { issuer: stranger, issuerUrl: `${at}/stranger`, hosts }),
    ],
  ])('a certificate that %s is refused in those words', async (cause, issued) => {
    const { code, stderr } = await check((at) => http1(issued(at)));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`its certificate ${cause}`)]);
  });

  if (!isDirect) {
    test("a public site's certificate does not lead to a private address", async () => {
      const { code, asked } = await check((_, loopback) =>
        http1(issue('Inn', { issuer: middle, issuerUrl: `${loopback}/middle`, hosts })),
      );
      expect([code, asked]).toEqual([1, []]);
    });
  }
});
