import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readFileBytes } from '../../../companion/inputs/files.ts';
import { jsonLines } from '../../../companion/inputs/json-lines.ts';
import { describeLimit, FILE_LIMITS, type FileKind } from '../../../companion/inputs/limits.ts';
import { noren, scratchFolder } from '../../support/cli.ts';
import { HAS_SPARSE_FILES } from '../../support/platform.ts';

const READERS: [FileKind, string, string[]][] = [
  ['records', 'big.csv', ['import']],
  ['records', 'big.txt', ['crawl', '--seeds']],
  ['archive', 'big.warc', ['crawl', '--seeds']],
  ['page', 'big.html', ['check']],
  ['jsonLines', 'big.jsonl', ['check', '--json', '--batch']],
  ['jsonLines', 'big.jsonl', ['train', '--model', 'm']],
  ['pages', 'big.csv', ['train', '--model', 'm']],
  ['model', 'big.json', ['models', 'import']],
  ['profile', 'big.json', ['profiles']],
  ['backup', 'big.db', ['restore']],
];

describe.runIf(HAS_SPARSE_FILES)('past the limit', () => {
  const home = scratchFolder();

  test.each(READERS)('%s in %s is refused by %j', async (kind, name, args) => {
    const file = join(scratchFolder(), name);
    writeFileSync(file, kind === 'archive' ? 'WARC/1.1\r\n' : '');
    truncateSync(file, FILE_LIMITS[kind].bytes + 1);
    const { code, stderr } = await noren([...args, file], { home });
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(file)]]);
    expect(stderr).toContain(`up to ${describeLimit(kind)}`);
    expect(readdirSync(home).filter((each) => !each.startsWith('noren.db'))).toEqual([]);
  });

  test('an endless input is cut off', () => {
    expect(() => readFileBytes('/dev/zero', 'profile')).toThrow('up to 10 MB');
  });
});

test('a file at the limit is read', () => {
  const file = join(scratchFolder(), 'full.json');
  writeFileSync(file, Buffer.alloc(FILE_LIMITS.profile.bytes));
  expect(readFileBytes(file, 'profile')).toHaveLength(FILE_LIMITS.profile.bytes);
});

test('a line past the limit is a problem in its place', () => {
  const bytes = Buffer.concat([Buffer.alloc(FILE_LIMITS.page.bytes + 1, 'x'), Buffer.from('\n{"a":1}')]);
  expect([...jsonLines(bytes)]).toEqual([
    { line: 1, problem: expect.stringContaining('up to 100 MB') },
    { line: 2, value: { a: 1 } },
  ]);
});

test.each(Object.keys(FILE_LIMITS) as FileKind[])('the manual states the limit of %s', (kind) => {
  const rows = readFileSync('docs/commands.md', 'utf8').split('\n');
  expect(rows.find((row) => row.startsWith(`| ${FILE_LIMITS[kind].of}`))).toContain(
    `| ${describeLimit(kind)}`,
  );
});
