import { ProxyAgent, request } from 'undici';
import { expect, onTestFinished, test } from 'vitest';
import { searxng, type SearxngOptions } from './searxng.ts';
import { serveWeb } from './web.ts';

test.each([true, false])('serves many hosts as a proxy (tunnel: %s)', async (proxyTunnel) => {
  const web = await serveWeb({ 'http://a.example/': 'A', 'http://b.example/x': ({ path }) => path });
  onTestFinished(web.close);
  const dispatcher = new ProxyAgent({ uri: web.origin, proxyTunnel });
  const get = async (url: string) => (await request(url, { dispatcher })).body.text();
  expect(await get('http://a.example/')).toBe('A');
  expect(await get('http://b.example/x?y=1')).toBe('/x?y=1');
  await get('http://c.example/');
  expect(web.requests.map(({ host, status }) => `${host} ${status}`)).toEqual([
    'a.example 200',
    'b.example 200',
    'c.example 404',
  ]);
});

test('the search engine pages its results, and fails as SearXNG does', async () => {
  const options: SearxngOptions = { pageSize: 2 };
  const pages = [1, 2, 3].map((n) => ({ url: `http://${n}.example/`, html: `<p>旅館 0136(22)014${n}` }));
  const web = await serveWeb(searxng(pages, options));
  onTestFinished(web.close);
  const ask = (q: string, page = 1) => fetch(`${web.origin}/search?format=json&q=${q}&pageno=${page}`);
  expect((await (await ask('０１３６ 旅館', 2)).json()).results).toMatchObject([
    { url: 'http://3.example/' },
  ]);
  expect((await (await ask('0136-22-0142')).json()).results).toMatchObject([{ url: 'http://2.example/' }]);
  options.outage = true;
  expect((await (await ask('旅館')).json()).unresponsive_engines).toHaveLength(1);
  options.jsonOff = true;
  expect((await ask('旅館')).status).toBe(403);
  options.allowedRequests = 4;
  expect((await ask('旅館')).status).toBe(429);
});
