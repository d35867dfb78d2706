import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { isPrivateHostname } from '../../../core/sites/private-address.ts';
import { fetchPage } from '../../../companion/net/fetch-page.ts';
import { retryAfterMs } from '../../../core/retry-after.ts';
import { serviceFetch } from '../../../companion/net/service-fetch.ts';
import { linking, useCrawler, useWeb } from '../../support/crawl.ts';
import { redirect, type Handler } from '../../support/web.ts';

const A = 'http://a.example/';
const HTML = '<p>旅館</p>';
const HTML_TYPE = { 'content-type': 'text/html' };

afterEach(() => vi.restoreAllMocks());

describe('bodies', () => {
  test.each([
    ['gzip', gzipSync(HTML)],
    ['gzip', gzipSync(HTML).subarray(0, -8)],
    ['gzip', Buffer.from(HTML)],
    ['br', brotliCompressSync(HTML)],
    ['deflate', deflateSync(HTML)],
    ['deflate', deflateRawSync(HTML)],
    ['gzip, br', brotliCompressSync(gzipSync(HTML))],
  ])('%s is unpacked (%#)', async (coding, body) => {
    await useWeb({ '/': { headers: { 'content-encoding': coding }, body } });
    expect(await fetchPage(A)).toMatchObject({ kind: 'page', html: HTML });
  });

  test('a character may be split over two chunks', async () => {
    await useWeb((_, response) => {
      response
        .writeHead(200, { 'content-type': 'text/html; charset=Shift_JIS' })
        .write(Buffer.from([0x97, 0xb7, 0x8a]));
      setTimeout(() => response.end(Buffer.from([0xd9])), 20);
    });
    expect(await fetchPage(A)).toMatchObject({ html: '旅館' });
  });

  const sending =
    (chunk: string, everyMs: number): Handler =>
    (_, response) => {
      response.writeHead(200, HTML_TYPE);
      const timer = setInterval(() => response.write(chunk), everyMs);
      response.on('close', () => clearInterval(timer));
    };
  const bomb = (): ReturnType<Handler> => ({
    headers: { 'content-encoding': 'gzip' },
    body: gzipSync(Buffer.alloc(100e6)),
  });

  test.each<[string, string, Handler, object]>([
    ['an endless body', 'too-large', sending('x'.repeat(500_000), 1), {}],
    ['gzip that unpacks to 100 MB', 'too-large', bomb, {}],
    ['a dripping body', 'too-slow', sending('x', 20), { deadlineMs: 300, silenceMs: 2000 }],
    ['silence', 'timeout', () => new Promise(() => {}), { silenceMs: 200 }],
    [
      'damaged brotli',
      'bad-answer',
      () => ({ headers: { 'content-encoding': 'br' }, body: 'not brotli' }),
      {},
    ],
    ['a redirect to a file', 'bad-answer', () => redirect('file:///page.html'), {}],
    ['endless redirects', 'redirect-loop', () => redirect('/'), {}],
  ])('%s fails as %s', async (_, cause, handler, limits) => {
    await useWeb(handler);
    expect(await fetchPage(A, { limits })).toMatchObject({ kind: 'failure', cause });
  });
});

test('redirects are followed and listed, with raw UTF-8 in them', async () => {
  await useWeb({
    '/': redirect(Buffer.from('/旅館').toString('latin1')),
    '/%E6%97%85%E9%A4%A8': Buffer.from(HTML),
  });
  expect(await fetchPage(A)).toMatchObject({ kind: 'page', url: `${A}%E6%97%85%E9%A4%A8`, redirects: [A] });
});

test('a conditional request may find the page unchanged', async () => {
  await useWeb(({ headers }) => ({ status: headers['if-none-match'] === '"1"' ? 304 : 200 }));
  expect((await fetchPage(A, { etag: '"1"' })).kind).toBe('unchanged');
});

test('NO_PROXY is honoured, and a localhost name needs no DNS', async () => {
  const direct = await useWeb({ '/': HTML });
  const proxy = await useWeb({});
  vi.stubEnv('NO_PROXY', 'other.example, localhost');
  const lookup = vi.spyOn(dns.promises, 'lookup');
  expect((await fetchPage(`http://inn.localhost:${direct.port}/`)).kind).toBe('page');
  expect((await fetchPage(A)).kind).toBe('failure');
  expect(proxy.requests.map(({ url }) => url)).toEqual([A]);
  expect(lookup).not.toHaveBeenCalled();
});

test('a service gets the body and the contact, and any status is an answer', async () => {
  const web = await useWeb(({ body }) => ({ status: 429, headers: { 'retry-after': '30' }, body }));
  const options = { method: 'POST', body: 'data=1', headers: {}, credentials: 'omit' } as const;
  const ask = () => serviceFetch(A, options, { contact: 'me@mail.example', allowPrivate: true });
  const { status, body } = await ask();
  expect([status, await new Response(body).text()]).toEqual([429, 'data=1']);
  expect(web.requests[0]?.headers['user-agent']).toMatch(/^Noren\/.*me@mail\.example/);
  await web.close();
  await expect(ask()).rejects.toThrow(/connection/);
});

test.each([
  ['120', 120_000],
  ['Thu, 01 Jan 1970 00:01:00 GMT', 60_000],
  ['soon', null],
  ['-5', null],
])('Retry-After: %s', (value, ms) => {
  expect(retryAfterMs({ 'retry-after': value }, 0)).toBe(ms);
});

describe('private addresses', () => {
  test.each([
    '127.0.0.1',
    '0x7f.1',
    '0.0.0.0',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '[::1]',
    '[::ffff:127.0.0.1]',
    '[64:ff9b::a00:1]',
    '[fd00::1]',
    'localhost',
    'a.LOCALHOST.',
  ])('%s is private', (host) => expect(isPrivateHostname(new URL(`http://${host}/`).hostname)).toBe(true));

  test.each(['11.0.0.1', '[2400::1]', '[64:ff9b::b00:1]', 'localhost.example'])('%s is not', (host) => {
    expect(isPrivateHostname(host)).toBe(false);
  });

  test('a public page leads to none, by link, redirect, sitemap or robots.txt redirect', async () => {
    const { web, crawl } = await useCrawler(({ host, path }) => {
      const inside = `${web.origin}/inside`;
      if (host === 'b.example') return path === '/' ? linking() : redirect(inside);
      if (path === '/robots.txt') return `Sitemap: ${web.origin}/sitemap.xml`;
      return path === '/'
        ? linking(inside, `http://x.localhost:${web.port}/`, '/hop', 'http://b.example/')
        : redirect(inside);
    });
    expect(await crawl(A)).toMatchObject({ pages: 2, skips: { 'private-address': 4 } });
    expect(new Set(web.requests.map(({ host }) => host))).toEqual(new Set(['a.example', 'b.example']));
    expect(await fetchPage(`${A}hop`)).toMatchObject({ cause: 'private-address' });
  });

  test("a name that resolves to one is refused, unless it is the user's", async () => {
    vi.spyOn(dns.promises, 'lookup').mockResolvedValue([{ address: '127.0.0.1', family: 4 }] as never);
    const { web, crawl } = await useCrawler(
      { '/': () => linking(`http://other.example:${web.port}/end`), '/end': linking() },
      { direct: true },
    );
    const url = `http://intranet.example:${web.port}/`;
    expect(await fetchPage(url, { allowPrivate: false })).toMatchObject({ cause: 'private-address' });
    expect(web.requests).toEqual([]);
    expect((await crawl(url)).pages).toBe(2);
    expect(await fetchPage(url, { allowPrivate: false })).toMatchObject({ cause: 'private-address' });
  });

  test('a crawl counts a public link to such a name as skipped', async () => {
    vi.spyOn(dns.promises, 'lookup').mockResolvedValue([{ address: '127.0.0.1', family: 4 }] as never);
    const inside = await useWeb({ '/': linking() });
    const { crawl } = await useCrawler({ '/': linking(`http://intranet.example:${inside.port}/`) });
    vi.stubEnv('NO_PROXY', 'intranet.example');
    expect(await crawl(A)).toMatchObject({ pages: 1, waiting: 0, skips: { 'private-address': 1 } });
    expect(inside.requests).toEqual([]);
  });
});

test("a link's query is sent in its page's encoding, and its path in UTF-8", async () => {
  const yamada = '\x8eR\x93c';
  const body = Buffer.from(`<a href="/${yamada}?area=${yamada}&amp;as=%E5%B1%B1">`, 'latin1');
  const { crawl, asked } = await useCrawler({
    '/': { headers: { 'content-type': 'text/html; charset=shift_jis' }, body },
  });
  await crawl(A);
  expect(asked()).toEqual([A, `${A}%E5%B1%B1%E7%94%B0?area=%8ER%93c&as=%E5%B1%B1`]);
});

test('sites behind a proxy share its connections, so that none is kept for each', async () => {
  let connections = 0;
  const proxy = createServer((_, response) => response.setHeader('content-type', 'text/html').end(HTML));
  await once(proxy.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  await useWeb({});
  for (const name of ['http_proxy', 'HTTP_PROXY'])
    vi.stubEnv(name, `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  for (let site = 0; site < 10; site++)
    expect((await fetchPage(`http://s${site}.example/`)).kind).toBe('page');
  expect(connections).toBeLessThanOrEqual(2);
});
