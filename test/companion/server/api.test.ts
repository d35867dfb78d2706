import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';

const home = scratchFolder();
let companion: Awaited<ReturnType<typeof startCompanion>>;
beforeAll(async () => void (companion = await startCompanion({ home })));
afterAll(() => companion.stop());

async function post(route: string, headers: Record<string, string>, body = '{}') {
  const sent = request({
    host: '127.0.0.1',
    port: companion.port,
    path: `/v1/${route}`,
    method: 'POST',
    headers,
  });
  const [answer] = await once(sent.end(body), 'response');
  return { status: answer.statusCode, ...((await json(answer)) as Record<string, string>) } as Record<
    string,
    unknown
  >;
}
const bearer = (token: unknown) => ({ authorization: `Bearer ${token}` });

test('a request needs the token, a loopback Host, and no web Origin', async () => {
  const own = bearer(companion.token);
  expect(await post('status', own)).toMatchObject({ status: 200, home });
  expect(await post('status', { ...own, origin: 'moz-extension://1f2e-3d' })).toMatchObject({ status: 200 });
  expect(await post('status', {})).toMatchObject({ status: 401, code: 'unpaired' });
  expect(await post('status', bearer('guess'))).toMatchObject({ status: 401 });
  expect(await post('status', { ...own, host: `inn.example:${companion.port}` })).toMatchObject({
    status: 403,
  });
  for (const origin of ['http://inn.example', 'null', `http://127.0.0.1:${companion.port}`]) {
    expect(await post('status', { ...own, origin })).toMatchObject({ status: 403, code: 'forbidden' });
  }
});

test('a code pairs once, however it is pasted, and unpairing ends the token', async () => {
  const { stdout } = await noren(['pair'], { home });
  const pairing = JSON.stringify({ code: ` ${stdout.toLowerCase()}`, browser: 'Chromium' });
  const { token } = await post('pair', {}, pairing);
  expect(await post('pair', {}, pairing)).toMatchObject({
    status: 401,
    message: expect.stringContaining('noren pair'),
  });
  expect(await post('status', bearer(token))).toMatchObject({ status: 200 });
  expect(await post('data/restore', bearer(token), '{"file":"x"}')).toMatchObject({ status: 403 });
  await post('unpair', bearer(token));
  expect(await post('status', bearer(token))).toMatchObject({ status: 401 });
});

test('a bad request is named', async () => {
  const own = bearer(companion.token);
  expect(await post('settings/update', own, '{"delayMs":-1}')).toMatchObject({
    status: 400,
    message: expect.stringContaining('delayMs'),
  });
  expect(await post('status', own, '{oops')).toMatchObject({
    status: 400,
    message: expect.stringContaining('JSON'),
  });
  expect(await post('constructor', own)).toMatchObject({ status: 404 });
});

test('a version mismatch says which side to update', async () => {
  const own = bearer(companion.token);
  expect(await post('status', { ...own, 'noren-protocol': '99' })).toMatchObject({
    code: 'update-companion',
  });
  expect(await post('status', { ...own, 'noren-protocol': '0' })).toMatchObject({ code: 'update-extension' });
});

test('a data folder takes one companion, and a port one listener', async () => {
  expect(await noren(['serve'], { home })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^noren: A companion is already running.*\n$/),
  });
  expect(await noren(['serve', '--port', String(companion.port)], { home: scratchFolder() })).toMatchObject({
    code: 1,
    stderr: `noren: Port ${companion.port} is in use. Choose another with --port.\n`,
  });
});
