import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Database } from '../../../companion/store/database.ts';
import { databaseFile, openDatabase } from '../../../companion/store/open.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';

const delayOf = async (home: string) =>
  JSON.parse((await noren(['settings', '--json'], { home })).stdout).delayMs;

async function homeWithData() {
  const home = scratchFolder();
  await noren(['settings', 'delayMs=123'], { home });
  return home;
}

const changeBytes = (change: (bytes: Buffer) => unknown) => (file: string) => {
  const bytes = readFileSync(file);
  change(bytes);
  writeFileSync(file, bytes);
};

test.each([
  ['from a newer Noren', changeBytes((bytes) => bytes.writeUInt32BE(999, 60))],
  ['damaged', changeBytes((bytes) => bytes.fill(0x55, 8192, 16_384))],
  ['damaged', (file: string) => writeFileSync(file, readFileSync(file).subarray(0, 10_000))],
  ['no database', (file: string) => writeFileSync(file, 'Dear diary, '.repeat(100))],
  ["another program's", changeBytes((bytes) => bytes.writeUInt32BE(7, 68))],
])('a database that is %s is refused and left untouched', async (cause, spoil) => {
  const home = await homeWithData();
  spoil(databaseFile(home));
  const before = readFileSync(databaseFile(home));
  for (const command of ['pages', 'serve']) {
    const { code, stderr } = await noren([command], { home });
    expect({ code, lines: stderr.trim().split('\n') }).toEqual({
      code: 1,
      lines: [expect.stringContaining(cause)],
    });
  }
  expect(readFileSync(databaseFile(home)).equals(before)).toBe(true);
});

test('backup and restore work while the companion runs, and browsers are told to start over', async () => {
  const home = await homeWithData();
  const companion = await startCompanion({ home });
  try {
    const file = join(scratchFolder(), "it's a backup.db");
    expect((await noren(['backup', file], { home })).code).toBe(0);
    expect((await noren(['backup', file], { home })).stderr).toContain('--force');
    const { storeId } = await companion.call('status', {});
    await companion.call('settings/update', { delayMs: 456 });
    expect((await noren(['restore', file], { home })).code).toBe(0);
    expect(await companion.call('settings/get', {})).toMatchObject({ delayMs: 123 });
    expect((await companion.call('status', {})).storeId).not.toBe(storeId);

    const replaced = readdirSync(home).find((name) => name.startsWith('replaced-'))!;
    await noren(['restore', join(home, replaced)], { home });
    expect(await delayOf(home)).toBe(456);
  } finally {
    await companion.stop();
  }
});

test('a backup mends a damaged database; a bad backup changes nothing', async () => {
  const home = await homeWithData();
  const file = (await noren(['backup', scratchFolder()], { home })).stdout.trim();
  const bad = join(scratchFolder(), 'bad.db');
  for (const content of ['', 'not a backup '.repeat(50)]) {
    writeFileSync(bad, content);
    expect(await noren(['restore', bad], { home })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(bad),
    });
  }
  expect(await delayOf(home)).toBe(123);

  writeFileSync(databaseFile(home), 'ruined '.repeat(100));
  expect((await noren(['restore', file], { home })).code).toBe(0);
  expect(await delayOf(home)).toBe(123);
  expect(existsSync(file)).toBe(true);
});

test('a failed statement works again, and a failed inner transaction undoes only itself', () => {
  const db = new Database(':memory:');
  db.exec('CREATE TABLE t (n INTEGER UNIQUE)');
  const insert = (n: number) => db.get('INSERT INTO t VALUES (?) RETURNING n', n);
  db.transaction(() => {
    insert(1);
    expect(() => db.transaction(() => [insert(2), insert(1)])).toThrow(/UNIQUE/);
    insert(3);
  });
  expect(db.all('SELECT n FROM t')).toEqual([{ n: 1 }, { n: 3 }]);
});

test('commands that start together on a new folder all succeed', async () => {
  const home = join(scratchFolder(), 'new');
  const runs = await Promise.all([1, 2, 3, 4].map(() => noren(['settings'], { home })));
  expect(runs.map(({ code, stderr }) => [code, stderr])).toEqual(runs.map(() => [0, '']));
  openDatabase(home).close();
});
