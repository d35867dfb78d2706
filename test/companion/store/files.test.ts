import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtEntry } from '../../../companion/paths.ts';
import { backUp } from '../../../companion/store/backup.ts';
import { eraseData } from '../../../companion/store/erase.ts';
import { readSettings, updateSettings } from '../../../companion/store/meta.ts';
import { databaseFile, openDatabase } from '../../../companion/store/open.ts';
import { restoreHome } from '../../../companion/store/restore.ts';
import { scratchFolder, testEnv } from '../../support/cli.ts';
import { HAS_PROC, HAS_SHELL } from '../../support/platform.ts';

function backupWithDelay(delayMs: number) {
  const db = openDatabase(scratchFolder());
  updateSettings(db, { delayMs });
  const file = join(scratchFolder(), 'backup.db');
  backUp(db, file);
  db.close();
  return file;
}

function homeWithDelay(delayMs: number) {
  const home = scratchFolder();
  copyFileSync(backupWithDelay(delayMs), databaseFile(home));
  return home;
}

describe.runIf(HAS_SHELL)('with no room to write', () => {
  const norenWithoutRoom = (home: string, ...args: string[]) =>
    spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, builtEntry('noren'), ...args], {
      env: testEnv(home),
      encoding: 'utf8',
    });

  test('every command blames the disk, and the sound database stays in its place', () => {
    const home = homeWithDelay(123);
    const before = readFileSync(databaseFile(home));
    // As every database is that has been used.
    before.fill(2, 18, 20);
    writeFileSync(databaseFile(home), before);
    for (const args of [['pages'], ['serve'], ['restore', backupWithDelay(456)]]) {
      expect(norenWithoutRoom(home, ...args)).toMatchObject({
        status: 1,
        stderr: 'noren: The disk is full. Free some space and try again.\n',
      });
    }
    expect(readFileSync(databaseFile(home)).equals(before)).toBe(true);
    expect(readdirSync(home).filter((name) => !/^(noren\.db|companion\.lock)/.test(name))).toEqual([]);
    expect(readSettings(openDatabase(home)).delayMs).toBe(123);
  });
});

test('what a killed restore or backup left is removed by the next, but not the work of a living one', () => {
  const [home, backups] = [scratchFolder(), scratchFolder()];
  const { pid: dead } = spawnSync(process.execPath, ['--version']);
  const living = `noren-temporary-${process.pid}-abc`;
  for (const parent of [home, backups]) {
    for (const folder of [`noren-temporary-${dead}-abc`, living]) {
      mkdirSync(join(parent, folder));
      writeFileSync(join(parent, folder, 'staged.db'), 'half');
    }
  }
  for (const name of [`restoring-${dead}.db`, `restoring-${dead}.db-wal`, `restoring-${dead}.txt`])
    writeFileSync(join(home, name), 'half');

  backUp(openDatabase(home), join(backups, 'backup.db'));
  const others = readdirSync(home).filter((name) => !name.startsWith('noren.db'));
  expect(others).toEqual([living, `restoring-${dead}.txt`]);
  expect(readdirSync(backups)).toEqual(['backup.db', living]);
});

describe.runIf(HAS_PROC)('no open file is renamed or removed, which Windows refuses', () => {
  const openFilesIn = (folder: string) =>
    readdirSync('/proc/self/fd')
      .flatMap((fd) => {
        try {
          return readlinkSync(`/proc/self/fd/${fd}`);
        } catch {
          // That one was the listing itself.
          return [];
        }
      })
      .filter((path) => path.startsWith(folder));
  const straysIn = (home: string) =>
    openFilesIn(home).filter((path) => !/^noren\.db[-a-z]*$/.test(basename(path)));

  test('by a restore or an erase', () => {
    const home = homeWithDelay(123);
    const refused = join(scratchFolder(), 'bad.db');
    writeFileSync(refused, 'SQLite format 3\0'.repeat(50));
    expect(() => restoreHome(home, refused)).toThrow('no database');
    restoreHome(home, backupWithDelay(456));
    const db = openDatabase(home);
    eraseData(db, home);
    expect(readSettings(db).delayMs).toBe(456);
    expect(straysIn(home)).toEqual([]);
  });

  test.each([
    ['no database', () => Buffer.from('ruined '.repeat(100))],
    ['damaged', (bytes: Buffer) => bytes.fill(0x55, 8192, 16_384)],
  ])('by a restore over a file that is %s', (_, spoil) => {
    const home = homeWithDelay(123);
    writeFileSync(databaseFile(home), spoil(readFileSync(databaseFile(home))));
    restoreHome(home, backupWithDelay(456));
    expect(straysIn(home)).toEqual([]);
    // The staged copy would show under the database's name, beside the one connection that renews its id.
    expect(openFilesIn(home).filter((path) => path.endsWith('.db')).length).toBeLessThanOrEqual(1);
    expect(readSettings(openDatabase(home)).delayMs).toBe(456);
  });
});
