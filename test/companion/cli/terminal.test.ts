import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtEntry } from '../../../companion/paths.ts';
import { csvLine } from '../../../core/csv.ts';
import { printable, printableJson } from '../../../core/printable.ts';
import { jsonLines, noren, scratchFolder, testEnv } from '../../support/cli.ts';
import { serveWeb } from '../../support/web.ts';

// oxlint-disable-next-line no-control-regex
const UNSAFE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)/;
const SLY = '\x1b]0;x\x07\x9b2J\u202eninn\u2066';

test('any text is made safe, and JSON loses nothing by it', () => {
  const unit = fc.constantFrom(...SLY, ...'\r\n\t\0\x7f\\"a宿');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const json = printableJson(JSON.stringify({ [text]: text }, null, 2));
      expect(printable(text) + json).not.toMatch(UNSAFE);
      expect(JSON.parse(json)).toEqual({ [text]: text });
      expect(printable(json)).toBe(json);
    }),
    { seed: 1 },
  );
  expect(printable('a\tb\r\nفندق 宿\n')).toBe('a\tb\r\nفندق 宿\n');
});

test('a dropped character uncovers no formula', () =>
  expect(csvLine(['\u202e=SUM(1)'])).toBe("'=SUM(1)\r\n"));

test("a page's title and a user's slip drive no terminal, through any output", async () => {
  const home = scratchFolder();
  const web = await serveWeb({
    'http://yuki.example/': `<meta charset="utf-8"><title>Hotel Yuki ${SLY}</title><h1>Hotel Yuki ${SLY}</h1>
      <p>Our rooms and our breakfast. Check-in is from 15:00. TEL +81 136-22-0142</p>
      <footer>© Hotel Yuki ${SLY}</footer>`,
  });
  const run = async (...args: string[]) => {
    const { stdout, stderr } = await noren(args, { home, env: web.env });
    expect(stdout + stderr, args.join(' ')).not.toMatch(UNSAFE);
    return stdout + stderr;
  };
  await run('crawl', 'http://yuki.example/', '--delay', '0');
  const file = join(scratchFolder(), 'out.html');
  const [json = '', ...outputs] = await Promise.all([
    run('pages', '--json'),
    run('pages'),
    run('pages', '--format', 'csv'),
    run('directory'),
    run('directory', '--format', 'csv'),
    run('directory', '--format', 'html'),
    run('directory', '--output', file).then(() => readFileSync(file, 'utf8')),
    run('check', `./Yuki${SLY}.html`),
    run('pages', `--Yuki${SLY}`),
  ]);
  await web.close();
  expect(outputs.filter((output) => !output.includes('Yuki') || UNSAFE.test(output))).toEqual([]);
  expect(jsonLines(json)[0].title).toBe(`Hotel Yuki ${SLY}`);
});

test('nothing writes to the terminal but output.ts', () => {
  const writers = readdirSync('companion', { recursive: true, encoding: 'utf8' }).filter(
    (file) =>
      file.endsWith('.ts') &&
      /\bconsole\.\w|\bstd(?:out|err)\.write\(/.test(readFileSync(join('companion', file), 'utf8')),
  );
  // The native host's reader is the browser.
  expect(writers.map((file) => file.replaceAll(sep, '/')).sort()).toEqual([
    'cli/common/output.ts',
    'entries/native-host.ts',
  ]);
});

test('analyze waits for a slow pipe', async () => {
  const child = spawn(process.execPath, [builtEntry('noren'), 'analyze', '--lang', 'en', '--json'], {
    env: testEnv(scratchFolder()),
  });
  // More than a pipe holds, so the write ends only once the command is reading.
  await new Promise((resolve) => child.stdin.on('error', resolve).write('\n'.repeat(2 ** 20), resolve));
  child.stdin.end('inn\n');
  const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')]);
  expect([code, jsonLines(output.join(''))]).toMatchObject([0, [{ word: 'inn' }]]);
});
