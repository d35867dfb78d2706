import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { townPages } from '../../companion/demo/town.ts';
import { landmarks } from '../../companion/demo/addresses.ts';
import { packageRoot } from '../../companion/paths.ts';
import { scratchFolder, testEnv } from '../support/cli.ts';
import { expectLicences } from '../support/licences.ts';
import { searxng } from '../support/searxng.ts';
import { serveWeb } from '../support/web.ts';

const run = promisify(execFile);
/** On Windows `npm` and `noren` are batch files, which only a shell can run. */
const npm = (args: string[], options: object) =>
  run(process.execPath, [process.env.npm_execpath!, ...args], { ...options, maxBuffer: 1e8 });
const urlOf = (host: string, path = '/') => `http://${host}.example${path}`;

async function packedTarball() {
  const folder = scratchFolder();
  await npm(['pack', '--pack-destination', folder], { cwd: packageRoot });
  return join(folder, readdirSync(folder)[0]!);
}

test.each([
  ['the npm pack tarball', packedTarball],
  ['a git URL', async () => `git+${pathToFileURL(packageRoot).href}`],
])('installed from %s, noren crawls, collects and holds both extensions', async (_, source) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{"private":true}');
  await npm(['install', '--prefer-offline', await source()], { cwd: folder });
  for (const browser of ['chrome', 'firefox']) {
    expect(existsSync(join(folder, `node_modules/noren/.output/${browser}-mv3/manifest.json`))).toBe(true);
  }
  for (const build of ['dist', '.output/chrome-mv3', '.output/firefox-mv3'])
    expectLicences((file) => readFileSync(join(folder, 'node_modules/noren', build, file), 'utf8'));

  const pages = townPages(urlOf);
  const web = await serveWeb({
    ...Object.fromEntries(pages.map(({ url, html }) => [url, html])),
    'http://search.example/search': searxng(pages),
  });
  const { board, official } = landmarks(urlOf);
  const commands = [
    ['crawl', board, '--delay', '0'],
    [
      'collect',
      '--country',
      'JP',
      '--area-code',
      '0136',
      '--searxng',
      'http://search.example',
      '--delay',
      '0',
    ],
  ];
  try {
    for (const args of commands) {
      const options = { cwd: folder, env: testEnv(scratchFolder(), web.env) };
      const noren = (words: string[]) => npm(['exec', '--offline', '--', 'noren', ...words], options);
      await noren(args);
      const entries = JSON.parse((await noren(['directory', '--format', 'json'])).stdout);
      expect(entries).toContainEqual(expect.objectContaining({ officialUrl: official }));
    }
  } finally {
    await web.close();
  }
});
