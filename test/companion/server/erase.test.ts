import { afterAll, beforeAll, expect, test } from 'vitest';
import { NO_IDENTITY } from '../../../core/identity/identity.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import type { RouteName, RouteRequest } from '../../../core/protocol/routes/api.ts';
import { callRoute } from '../../../core/protocol/routes/client.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';
import { serveWeb } from '../../support/web.ts';

const home = scratchFolder();
let companion: Awaited<ReturnType<typeof startCompanion>>;
beforeAll(async () => void (companion = await startCompanion({ home })));
afterAll(() => companion.stop());

const START = { storeId: null, since: 0 };
const erase = () => companion.call('data/erase', { confirm: true });
const storedIds = async () => (await companion.call('sync/pull', START)).labels.map(({ id }) => id);
const entries = async () => (await companion.call('directory/list', {})).establishments;

async function pairedBrowser() {
  const { token } = await companion.call('pair', { code: companion.pairingCode(), browser: 'Firefox' });
  return <Name extends RouteName>(name: Name, request: RouteRequest<Name>) =>
    callRoute(fetch, { port: companion.port, token }, name, request);
}

const labelOf = (id: string, changedAt: number) => ({
  id,
  model: 'pets',
  className: 'secret',
  scope: 'page' as const,
  url: `http://${id}.example/secret`,
  title: 'secret',
  changedAt,
  removed: false,
  page: pageFromText('All about cats'),
});

const correctedInn = (officialUrl = 'http://kiri.example/'): Establishment => ({
  ...NO_IDENTITY,
  id: 'from-before',
  profile: 'lodging',
  name: 'The Mists',
  aliases: ['Hotel Kiri'],
  phones: ['+81136220177'],
  country: 'JP',
  officialUrl,
  confirmed: true,
  checkedAt: '2026-01-12T00:00:00.000Z',
  evidence: [],
  candidates: [],
  changes: [],
  keys: [],
  correction: { name: 'The Mists', officialUrl },
});

test('each paired browser is told of an erase until it has followed, even across a restore', async () => {
  const [first, second] = [await pairedBrowser(), await pairedBrowser()];
  const backup = (await noren(['backup', scratchFolder()], { home })).stdout.trim();
  await erase();
  await companion.call('data/restore', { file: backup });
  const { erasedAt } = await first('sync/pull', START);
  expect(erasedAt).toBeLessThanOrEqual(Date.now());
  expect((await first('sync/pull', { ...START, followedErase: erasedAt! - 1 })).erasedAt).toBe(erasedAt);
  await first('sync/pull', { ...START, followedErase: erasedAt });
  expect((await first('sync/pull', START)).erasedAt).toBeUndefined();
  expect((await second('sync/pull', START)).erasedAt).toBe(erasedAt);

  const later = await pairedBrowser();
  expect((await later('sync/pull', START)).erasedAt).toBeUndefined();
  await later('sync/push', { labels: [labelOf('its-own', 1)] });
  expect(await storedIds()).toEqual(['its-own']);
});

test('the first extension, which knows of no erase, brings nothing back, and is made to drop its labels', async () => {
  const browser = await pairedBrowser();
  await erase();
  const { storeId, revision: since } = await browser('sync/pull', START);
  await browser('sync/push', { labels: [labelOf('old', 1)], corrected: [correctedInn()] });
  expect([await storedIds(), await entries()]).toEqual([[], []]);
  const delta = await browser('sync/pull', { storeId, since });
  expect(delta).toMatchObject({
    labels: [{ id: 'old', removed: true, changedAt: 2 }],
    models: [{ name: 'pets', snapshot: null }],
  });
  expect(JSON.stringify(delta)).not.toContain('secret');

  await browser('sync/push', { labels: [labelOf('old', 1), labelOf('new', Date.now() + 1)] });
  expect(await storedIds()).toEqual(['new']);
  expect((await browser('sync/pull', { storeId, since })).models).toMatchObject([
    { snapshot: { name: 'pets' } },
  ]);
});

test('a correction of an unknown entry finds its lodging, or waits for it', async () => {
  const importInn = () =>
    noren(['import', '-', '--country', 'JP'], { home, input: 'Name,Phone\nHotel Kiri,0136-22-0177\n' });
  const push = () => companion.call('sync/push', { labels: [], corrected: [correctedInn()] });
  for (const steps of [
    [importInn, push, push],
    [push, importInn],
  ]) {
    await erase();
    for (const step of steps) await step();
    expect(await entries()).toMatchObject([{ name: 'The Mists', officialUrl: 'http://kiri.example/' }]);
  }
});

test("an erase forgets the last recheck's counts and the last training", async () => {
  const web = await serveWeb({ '/': '<title>The Mists</title>' });
  await erase();
  await companion.call('settings/update', { delayMs: 0 });
  await companion.call('sync/push', { labels: [], corrected: [correctedInn(`${web.origin}/`)] });
  await companion.call('collections/recheck', { ids: (await entries()).map(({ id }) => id) });
  await companion.call('models/train', { model: 'pets', files: [{ name: 'a.jsonl', base64: btoa('{') }] });
  expect(await companion.call('collections/recheck-progress', {})).toMatchObject({ total: 1 });
  await erase();
  await web.close();
  expect(await companion.call('collections/recheck-progress', {})).toMatchObject({ total: 0, problem: null });
  expect(await companion.call('models/training', { model: 'pets' })).toBeNull();
});
