import { expect, it } from 'vitest';
import { pageFromText } from '../../core/page/from-text.ts';
import { placeAround } from '../../core/sources/areas.ts';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { applyErase } from '../../extension/background/apply-erase.ts';
import { addPlace, removeDestination } from '../../extension/finder/finder.ts';
import { keepRecords } from '../../extension/finder/kept-records.ts';
import { database, write } from '../../extension/store/database.ts';
import { changeDestination, readDestinations } from '../../extension/store/destinations.ts';
import { putEntry } from '../../extension/store/directory.ts';
import { addLabel } from '../../extension/store/label-changes.ts';
import { allLabels, readLabel } from '../../extension/store/labels.ts';
import { enqueue, readOutbox } from '../../extension/store/outbox.ts';
import { sourceCache } from '../../extension/store/source-cache.ts';
import { readState, writeState } from '../../extension/store/state.ts';
import { north, record } from '../companion/directory/city.ts';
import { delta, entry, label } from './support.ts';

const labelPage = async (model: string, word: string) =>
  (
    await addLabel({
      model,
      className: word,
      scope: 'page',
      url: `http://${word}.example/`,
      title: word,
      page: pageFromText(word),
    })
  ).label;

async function storesHolding(word: string) {
  const db = await database();
  const names = [...db.objectStoreNames];
  const dumps = await Promise.all(names.map(async (name) => JSON.stringify(await db.getAll(name))));
  return names.filter((_, at) => dumps[at]!.includes(word));
}

async function fillEveryStore() {
  const snapshot = { name: 'secrets', classes: ['secret'], selectors: [] } as never;
  await applyDelta(
    delta([entry('secret', { correction: { name: 'secret' } })], {
      labels: [label('synced', { title: 'secret' })],
      models: [{ name: 'secrets', snapshot }],
    }),
  );
  await labelPage('pets', 'secret');
  const { id } = await addPlace({ ...placeAround(north(0), 'AT'), regions: ['secret'] });
  const records = [record('map', 'Hotel secret', north(0), { source: 'overture', id: '1' })];
  await keepRecords(id, { records, isWhole: true, fromPrivateSource: false });
  await sourceCache.set('footer', 'secret', 1e9);
  await writeState('chosenModel', 'secrets');
  await write(async (tx) => {
    await tx.objectStore('downloads').put(records, [id, 'step']);
    await enqueue(tx, { kind: 'correction', id: 'secret', undoFirst: false, correction: { name: 'secret' } });
    await enqueue(tx, {
      kind: 'crawl',
      url: 'http://secret.example/',
      request: { url: 'http://secret.example/' },
    });
  });
  // When this fails, put something into the new store here.
  expect(await storesHolding('secret')).toEqual([...(await database()).objectStoreNames]);
}

it("another browser's erase leaves nothing in any store, and nothing to send", async () => {
  await fillEveryStore();
  await applyErase(Date.now() + 1000, removeDestination);
  await applyDelta(delta([], { storeId: 'other', reset: true }));
  expect(await storesHolding('secret')).toEqual([]);
  expect(await (await database()).count('outbox')).toBe(0);
});

it('it spares what was made since, imported files and the pairing', async () => {
  await fillEveryStore();
  const at = Date.now() + 1000;
  await applyDelta(delta([], { labels: [label('ahead', { url: 'http://cat.example/', changedAt: at })] }));
  const { id } = await labelPage('pets', 'cat');
  const destination = await addPlace({ ...placeAround(north(90_000), 'AT'), regions: [] });
  await changeDestination(destination.id, () => ({ addedAt: at + 1 }));
  await write((tx) => putEntry(tx, { establishment: entry('imported'), origin: 'import' }));
  await writeState('pairing', { port: 1, token: 'token' });

  await applyErase(at, removeDestination);
  expect(await storesHolding('secret')).toEqual([]);
  expect([await allLabels(), await readOutbox('label')]).toMatchObject([[{ id }], [{ id }]]);
  expect((await readLabel(id))?.page).not.toBeNull();
  expect(await (await database()).getAll('models')).toMatchObject([{ name: 'pets', classes: ['cat'] }]);
  expect(await readDestinations()).toMatchObject([{ id: destination.id }]);
  expect(await storesHolding('imported')).toEqual(['directory', 'listings']);
  expect(await readState('pairing')).toEqual({ port: 1, token: 'token' });
});

it('a replaced companion is sent the corrections, but not one that was withdrawn', async () => {
  const corrections = { named: { name: 'Mine' }, hidden: { hidden: true }, withdrawn: { name: 'Oops' } };
  const entries = Object.entries(corrections).map(([id, correction]) => entry(id, { correction }));
  await applyDelta(delta([...entries, entry('plain')]));
  await write((tx) =>
    enqueue(tx, { kind: 'correction', id: 'withdrawn', undoFirst: true, correction: null }),
  );
  await applyDelta(delta([], { storeId: 'other', reset: true }));
  const queued = await readOutbox('correction');
  expect(Object.fromEntries(queued.map(({ entry: about, correction }) => [about?.id, correction]))).toEqual({
    ...corrections,
    withdrawn: null,
  });
});
