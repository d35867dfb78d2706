import { expect, test } from 'vitest';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';

const home = scratchFolder();

test('analyses one word a line, as a Windows editor saves them', async () => {
  const input = '\ufeffkitabı\r\n\r\n geliyor \r\nxyzzy\r\n';
  const { code, stdout } = await noren(['analyze', '--lang', 'tr', '--json'], { home, input });
  expect(code).toBe(0);
  expect(jsonLines(stdout)).toEqual([
    { word: 'kitabı', root: 'kitap', type: 'noun' },
    { word: 'geliyor', root: 'gel', type: 'verb' },
    { word: 'xyzzy', root: 'xyzzy', type: 'noun' },
  ]);
});

test('splits running text in the language that it detects', async () => {
  const { stdout } = await noren(['analyze', '--text', '--json', '温泉旅館の宿'], { home });
  expect(jsonLines(stdout).map(({ root }) => root)).toEqual(['温泉', '旅館', 'の', '宿']);
});

test('refuses a language that is not a code', async () => {
  const { code, stderr } = await noren(['analyze', '--lang', 'turkish', 'ev'], { home });
  expect(code).not.toBe(0);
  expect(stderr).toContain('Expected a language code');
});
