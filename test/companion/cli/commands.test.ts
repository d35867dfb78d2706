import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandGroups } from '../../../companion/cli/command-list.ts';
import { routes } from '../../../core/protocol/routes/api.ts';
import { noren, scratchFolder } from '../../support/cli.ts';

const home = scratchFolder();
const commands = Object.values(commandGroups).flatMap(Object.keys);

test('every command file is listed', () =>
  expect(readdirSync('companion/cli/commands').sort()).toEqual(commands.map((name) => `${name}.ts`).sort()));

test('every command and route is documented', () => {
  const [commandDoc, apiDoc] = ['commands', 'api'].map((name) => readFileSync(`docs/${name}.md`, 'utf8'));
  expect(commands.filter((name) => !commandDoc!.includes(`\`${name}`))).toEqual([]);
  expect(Object.keys(routes).filter((name) => !apiDoc!.includes(`\`${name}\``))).toEqual([]);
});

test.concurrent.each(commands)('%s has help', async (name) =>
  expect(await noren([name, '--help'], { home })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Usage: noren ${name}`),
  }),
);

test.each([
  [['crawl', 'http://inn.example/', '--max-page', '3'], '--max-page'],
  [['chek'], 'check'],
  [['serve', '--port', 'high'], 'whole number'],
  [['check', 'no-such-file.html'], 'no-such-file.html'],
  [['directory', '--format', 'xml'], 'geojson'],
  [['settings', 'delayMs=soon'], 'delayMs'],
])('%j gets one clear line', async (args, cause) => {
  const { code, stdout, stderr } = await noren(args, { home });
  expect({ code, stdout, lines: stderr.trim().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringContaining(cause)],
  });
});
