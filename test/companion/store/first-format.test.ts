import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { listCollections } from '../../../companion/collect/records.ts';
import { refreshDirectory } from '../../../companion/directory/refresh.ts';
import { undoLabels } from '../../../companion/learn/undo.ts';
import { activeLabels } from '../../../companion/models/labels.ts';
import { storedPages } from '../../../companion/pages/read.ts';
import { deltaSince } from '../../../companion/server/routes/delta.ts';
import { Database } from '../../../companion/store/database.ts';
import { currentRevision, storeIdOf } from '../../../companion/store/meta.ts';
import { databaseFile, openDatabase } from '../../../companion/store/open.ts';
import type { PageFilter } from '../../../core/protocol/crawl.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { PORTAL_URL, portalPage } from '../directory/city.ts';

// The fixture holds the demo town, crawled and collected, with a model, labels and a correction.
// It stands for users' databases: never make it again, but add a fixture beside it for each new format.
test('a database of the first format opens whole, and can be worked on', async () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  const ask = async (...args: string[]) => {
    const { code, stdout, stderr } = await noren([...args, '--json'], { home });
    expect(code, stderr).toBe(0);
    return jsonLines(stdout);
  };

  expect(await ask('status')).toMatchObject([{ pages: 59, establishments: 8, labels: 5 }]);
  expect(await ask('settings')).toMatchObject([{ delayMs: 250, overpassUrl: null, overtureUrl: null }]);
  expect(await ask('crawls')).toContainEqual(expect.objectContaining({ pages: 5, state: 'done' }));
  expect(await ask('collect', '--list')).toMatchObject([{ region: '0136', state: 'done' }]);
  expect(await ask('directory', '--status', 'corrected')).toMatchObject([
    { officialUrl: 'http://kawabata.example/' },
  ]);
  expect(await ask('directory', '--query', '0136-22-0110')).toHaveLength(1);

  const pages = await ask('pages', '--html');
  const batch = join(home, 'batch.jsonl');
  const urls = ['http://roomrook.example/hotel/hotel-shirakaba', 'http://hotel-shirakaba.example/'];
  writeFileSync(
    batch,
    urls.map((url) => JSON.stringify({ url, html: pages.find((page) => page.url === url).html })).join('\n'),
  );
  expect(await ask('check', '--batch', batch)).toMatchObject([
    { verdict: 'third-party', officialUrl: urls[1] },
    { verdict: 'official', confirmed: true },
  ]);

  // A new label refits the model from the stored ones, and a correction decides again from the stored claims.
  writeFileSync(batch, JSON.stringify({ label: 'food', text: 'Noodles for dinner' }));
  await ask('train', batch, '--model', 'topics');
  writeFileSync(batch, JSON.stringify({ text: 'Powder snow and a lift' }));
  expect(await ask('classify', batch, '--model', 'topics')).toMatchObject([{ label: 'ski' }]);
  expect(await ask('correct', '0136-22-0110', '--name', 'Shirakaba')).toMatchObject([
    { name: 'Shirakaba', officialUrl: urls[1] },
  ]);
});

test('the first check after an upgrade finds an entry by its position', async () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  // No claim of the fixture has a position, so one hotel's are given one, as a map would have.
  const old = new Database(databaseFile(home));
  old.run(`UPDATE claims SET body = json_set(body, '$.position', json('{"lat":42.86,"lon":140.7}'))
    WHERE body ->> '$.phones[0]' = '+81136220110'`);
  old.close();

  const page = join(home, 'portal.html');
  writeFileSync(page, portalPage('Shirakaba Yukishiro Slopeside', { lat: 42.8602, lon: 140.7 }));
  const { stdout } = await noren(['check', page, '--url', PORTAL_URL, '--json'], { home });
  expect(jsonLines(stdout)).toMatchObject([{ officialUrl: 'http://hotel-shirakaba.example/' }]);
});

test('entries keep the day on which they were checked, though all are decided again', () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  const db = openDatabase(home);
  const read = (column: string) =>
    db.all(`SELECT id, ${column} FROM establishments WHERE body IS NOT NULL ORDER BY id`);
  const [dates, bodies] = [read("body ->> 'checkedAt'"), read('body')];
  refreshDirectory(db);
  expect(read('body')).not.toEqual(bodies);
  expect(read("body ->> 'checkedAt'")).toEqual(dates);
});

test('a collection from files alone says that its entries were not kept apart', () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  const old = new Database(databaseFile(home));
  old.run(`INSERT INTO collections (plan, progress, state, started_at)
    SELECT json_set(plan, '$.region', 'inns.csv', '$.areaCodes', json('[]')), progress, state, 1 FROM collections`);
  old.close();

  const listed = listCollections(openDatabase(home));
  expect(listed.map(({ region, entriesUnknown }) => [region, entriesUnknown])).toEqual([
    ['inns.csv', true],
    ['0136', undefined],
  ]);
});

test('a page’s hidden labels become replaced ones, which browsers hear of and an undo brings back', () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  const old = new Database(databaseFile(home));
  const since = currentRevision(old);
  const url = 'http://app.example/';
  for (const [at, route] of ['', '', '', '#/list'].entries()) {
    const sql = "INSERT INTO labels VALUES (?1, 'topics', 'ski', 'page', ?2, '', ?3, ?4, ?4, 0, 1, NULL)";
    old.run(sql, `old ${at}`, url + route, url, at);
  }
  old.close();

  const db = openDatabase(home);
  const inForce = () => activeLabels(db, 'topics').flatMap(({ id }) => (id.startsWith('old') ? id : []));
  expect(inForce()).toEqual(['old 2', 'old 3']);
  expect(deltaSince(db, { storeId: storeIdOf(db), since }).labels).toMatchObject([
    { id: 'old 0', removed: true },
    { id: 'old 1', removed: true },
  ]);
  undoLabels(db, ['old 2']);
  expect(inForce().sort()).toEqual(['old 1', 'old 3']);
});

test('stored pages keep their classes, each with the crawl that gave it', () => {
  const home = scratchFolder();
  writeFileSync(databaseFile(home), gunzipSync(readFileSync('test/fixtures/database-v5.db.gz')));
  // The fixture's crawls had no model. As if they had: the second overwrote the classes of the first's five pages.
  const old = new Database(databaseFile(home));
  const focus = `UPDATE crawls SET settings = json_set(settings, '$.model', ?2, '$.focus', json_array(?3)),
    tally = json_set(tally, '$.classes', json_object(?3, 1)) WHERE id = ?1`;
  old.run(focus, 1, 'topics', 'ski');
  old.run(focus, 2, 'towns', 'north');
  old.exec(`UPDATE pages SET class_name = 'north', score = 0.75;
    UPDATE pages SET class_name = 'bath' WHERE id = 58;
    UPDATE pages SET class_name = 'lost' WHERE id = 59;
    DELETE FROM crawl_pages WHERE page_id >= 58`);
  old.close();

  const db = openDatabase(home);
  const listed = (filter: PageFilter) => [...storedPages(db, filter)];
  const all = listed({}).map(({ model, className, score }) => [model, className, score]);
  expect(all).toEqual([
    ...Array(57).fill(['towns', 'north', 0.75]),
    ['topics', 'bath', 0.75],
    [null, 'lost', 0.75],
  ]);
  expect(listed({ crawlId: 2, className: 'north' })).toHaveLength(57);
  expect(listed({ crawlId: 1, className: 'north' })).toEqual([]);
  expect(listed({ crawlId: 1, className: 'ski' })).toHaveLength(4);
  expect(listed({ crawlId: 1, onTopic: true })).toHaveLength(4);
  expect(listed({ className: 'ski' })).toHaveLength(4);
});
