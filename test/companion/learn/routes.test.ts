import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { pageFromText } from '../../../core/page/from-text.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';
import { toJsonLines, topicRows } from '../../support/topics.ts';
import { serveWeb } from '../../support/web.ts';

const home = scratchFolder();
let web: Awaited<ReturnType<typeof serveWeb>>;
let companion: Awaited<ReturnType<typeof startCompanion>>;

beforeAll(async () => {
  web = await serveWeb({
    'http://clear.example/': '<p>The oven, the flour, the butter, the dough and the garlic',
    'http://torn.example/': '<p>The violin and the piano, the mast and the anchor',
  });
  companion = await startCompanion({ home, env: web.env });
});

afterAll(async () => {
  await companion.stop();
  await web.close();
});

async function train(model: string, files: Record<string, string>) {
  const uploads = Object.entries(files).map(([name, text]) => ({
    name,
    base64: Buffer.from(text).toString('base64'),
  }));
  await companion.call('models/train', { model, files: uploads });
  const ended = async () => {
    const training = await companion.call('models/training', { model });
    return training?.state === 'running' ? null : training;
  };
  return vi.waitUntil(ended, { timeout: 50_000, interval: 200 });
}

it('trains, evaluates, exports and imports', async () => {
  const { call } = companion;
  expect(await train('m', { 'all.jsonl': toJsonLines(topicRows(8)) })).toMatchObject({ state: 'done' });
  expect((await call('models/evaluate', { model: 'm' })).evaluation.accuracy).toBe(1);
  const { text } = await call('models/export', { model: 'm' });
  await expect(call('models/import', { text })).rejects.toThrow('already a model');
  await call('models/import', { text, model: 'copy' });
  await call('models/update', { model: 'copy', preset: 'paper' });
  await call('models/rename-class', { model: 'copy', className: 'music', to: 'songs' });
  expect(await call('models/classify', { model: 'copy', text: 'The violin' })).toMatchObject({
    className: 'songs',
  });
  expect(await call('models/keywords', { model: 'copy', query: 'violin' })).toMatchObject({
    total: 1,
    editable: true,
  });
});

it('suggests the crawled page that it doubts most, until that is labelled', async () => {
  const { call } = companion;
  await train('s', { 'all.jsonl': toJsonLines(topicRows(8)) });
  const seeds = ['http://clear.example/', 'http://torn.example/'];
  await noren(['crawl', ...seeds, '--strategy', 'breadth-first', '--delay', '0'], { home, env: web.env });
  const suggested = async () =>
    (await call('models/suggest', { model: 's' })).suggestions.map(({ url }) => url);
  expect(await suggested()).toEqual(seeds.toReversed());
  const { id } = await call('models/label', { model: 's', url: seeds[1]!, className: 'music' });
  expect(await suggested()).toEqual([seeds[0]]);
  await call('models/undo', { ids: [id] });
  expect(await call('models/labels', { model: 's', query: 'torn' })).toEqual({ labels: [], total: 0 });
});

it("learns a site's crawled pages from a label on the whole site", async () => {
  await noren(['crawl', 'http://clear.example/', '--strategy', 'breadth-first', '--delay', '0'], {
    home,
    env: web.env,
  });
  const url = 'http://clear.example/about';
  const label = {
    id: 'site',
    model: 'w',
    className: 'cooking',
    url,
    title: '',
    changedAt: 1,
    removed: false,
  };
  await companion.call('sync/push', {
    labels: [{ ...label, scope: 'site', page: pageFromText('Welcome', { url }) }],
  });
  expect((await companion.call('models/keywords', { model: 'w', query: 'garlic' })).total).toBe(1);
});

it('trains from a picked folder, and reads no file that was not sent', async () => {
  await train('f', { 'pages/music/a.html': '<p>Violin', 'pages/sailing/b.txt': 'Anchor' });
  expect((await companion.call('models/labels', { model: 'f', className: 'sailing' })).total).toBe(1);
  const outside = toJsonLines([{ label: 'x', path: `${home}/noren.db` }]);
  expect(await train('f', { 'a.jsonl': outside })).toMatchObject({
    state: 'failed',
    message: expect.stringMatching(/^a.jsonl, line 1: .* not among the files/),
  });
  expect(await train('f', { '../a.jsonl': '' })).toMatchObject({ state: 'failed' });
});
