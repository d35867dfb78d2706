import { request } from 'undici';
import { afterAll, expect, test } from 'vitest';
import { serveDemoTown } from '../../../companion/demo/server.ts';
import { noren, scratchFolder, startNoren } from '../../support/cli.ts';
import { HAS_SIGNALS } from '../../support/platform.ts';

const town = await serveDemoTown(0);
afterAll(town.close);

async function get(url: string) {
  const { host, pathname } = new URL(url);
  const { statusCode, body } = await request(`http://127.0.0.1:${town.port}${pathname}`, {
    headers: { host },
  });
  return { statusCode, bytes: Buffer.from(await body.arrayBuffer()) };
}

test('every link from the welcome page on leads to a page of the town', async () => {
  const seen = new Set([town.urls.welcome]);
  for (const url of seen) {
    expect(new URL(url).hostname).toMatch(/\.localhost$/);
    const { statusCode, bytes } = await get(url);
    expect(statusCode, url).toBe(200);
    for (const [, href] of bytes.toString().matchAll(/<a [^>]*href="([^"#]*)/g))
      seen.add(new URL(href!, url).href);
  }
  expect([...seen]).toEqual(expect.arrayContaining([...town.officialUrls, ...Object.values(town.urls)]));
});

test('one site is in Shift_JIS', async () => {
  const { bytes } = await get(town.officialUrls.find((url) => url.includes('yamabiko'))!);
  expect(new TextDecoder('shift_jis').decode(bytes)).toContain('民宿 やまびこ');
});

test('the welcome page gives the stand-ins’ addresses, for a browser of one’s own', async () => {
  const page = (await get(town.urls.welcome)).bytes.toString();
  for (const address of Object.values(town.sources)) expect(page).toContain(address);
});

test('the command prints the addresses and serves until it is stopped', async () => {
  const { child, output, done } = startNoren(['demo', '--port', '0', '--json'], { home: scratchFolder() });
  await expect.poll(() => output.stdout, { timeout: 20_000 }).toContain('welcome.localhost');
  child.kill('SIGTERM');
  expect((await done).code).toBe(HAS_SIGNALS ? 0 : null);
});

test('a port in use gets one clear line', async () => {
  const { code, stderr } = await noren(['demo', '--port', String(town.port)], { home: scratchFolder() });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^noren: .* in use.*\n$/);
});
