import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, it } from 'vitest';
import { soughtKeysOf } from '../../core/identity/keys.ts';
import { parseLodgingModel } from '../../core/verdict/page/lodging-model.ts';
import { siteKeysOf } from '../../core/sites/site.ts';
import { database, DATABASE_NAME } from '../../extension/store/database.ts';
import { findEstablishments } from '../../extension/store/directory.ts';
import { labelsNear, unsentLabels } from '../../extension/store/labels.ts';
import { searchDirectory } from '../../extension/store/listings.ts';
import { readPreferences, readState } from '../../extension/store/state.ts';
import type { DatabaseDump } from '../support/browser-probes.ts';
import './support.ts';

/** Rebuilds a database as it was dumped from Chromium, without the product's own migrations. */
async function restore(file: string, edit = (text: string) => text) {
  const dump: DatabaseDump = JSON.parse(
    edit(readFileSync(new URL(`../fixtures/${file}`, import.meta.url), 'utf8')),
  );
  const db = await openDB(DATABASE_NAME, dump.version, {
    upgrade(empty) {
      for (const { name, keyPath, indexes, rows } of dump.stores) {
        const store = empty.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const [key, value] of rows) void store.put(value, keyPath ? undefined : key);
      }
    },
  });
  db.close();
}

it('opens a database of the first format', async () => {
  await restore('indexeddb-1.json');
  const { entries } = await searchDirectory({ query: 'shirakaba' });
  const { establishment } = entries[0]!;
  expect(await findEstablishments(siteKeysOf(establishment.officialUrl!))).toEqual([establishment]);
  expect(await labelsNear('http://northbound-notes.localhost/')).toMatchObject([{ className: 'other' }]);
  expect(await unsentLabels('lodging')).toMatchObject([{ page: { lines: expect.any(Array) } }]);
  expect(parseLodgingModel(await readState('taughtLodgingModel')).lessons).toHaveLength(1);
  expect(await readPreferences()).toMatchObject({ language: 'ja' });
});

it('files the entries of the first format under their positions', async () => {
  const position = { lat: 42.86, lon: 140.7 };
  // No entry of the fixture has a position, so the first is given one, as a map would have.
  await restore('indexeddb-1.json', (text) =>
    text.replace('"position":null', `"position":${JSON.stringify(position)}`),
  );
  expect(await findEstablishments(soughtKeysOf({ position }))).toMatchObject([
    { name: 'Hotel Shirakaba', position },
  ]);
  expect((await searchDirectory({})).entries).toHaveLength(8);
});

it('refuses a database of a newer format, and leaves it as it is', async () => {
  (await openDB(DATABASE_NAME, 99)).close();
  await expect(database()).rejects.toThrow('newer Noren');
  expect(await indexedDB.databases()).toEqual([{ name: DATABASE_NAME, version: 99 }]);
});
