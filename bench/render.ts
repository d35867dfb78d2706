// How many real lodging sites a collect keeps when each is served as a shell that a script fills.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { decodeText } from '../companion/decode.ts';
import { builtEntry } from '../companion/paths.ts';
import { groupBy } from '../core/lists.ts';
import { urlKey } from '../core/page/url.ts';
import type { RenderMode } from '../core/protocol/crawl.ts';
import { siteOf } from '../core/sites/site.ts';
import { serveWeb, type Handler } from '../test/support/web.ts';
import { dataPath, readDataLines } from './data.ts';
import type { Entry } from './town/score.ts';

const { values } = parseArgs({ options: { sites: { type: 'string' } } });

/** The loopback server speaks no TLS. */
const plain = (text: string): string => text.replaceAll('https://', 'http://');

const official = readDataLines<{ label: string; site: string; url: string; path: string }>(
  'lodging',
  'pages.jsonl',
)
  .filter(({ label }) => label === 'official')
  .map((row) => ({ ...row, url: plain(row.url) }))
  .sort((a, b) => a.url.length - b.url.length);
const sites = [...groupBy(official, ({ site }) => [site]).values()].slice(
  0,
  Number(values.sites ?? Infinity),
);
const homes = sites.flatMap(([home]) => home?.url ?? []);
const markups = new Map(
  sites
    .flat()
    .map(({ url, path }) => [urlKey(url), plain(decodeText(readFileSync(dataPath('lodging', path))))]),
);

const APP = `fetch('/_content?of=' + encodeURIComponent(location.href))
  .then((answer) => answer.text())
  .then((markup) => (document.documentElement.innerHTML = markup));`;

const asSaved: Handler = ({ url }) => markups.get(urlKey(url));

/** A shell has its page's title, as most real ones do. */
const asShell: Handler = ({ url, path }) => {
  if (path === '/_app.js') return { headers: { 'content-type': 'text/javascript' }, body: APP };
  if (path.startsWith('/_content')) return markups.get(urlKey(new URL(url).searchParams.get('of') ?? url));
  const markup = markups.get(urlKey(url));
  const title = /<title[^>]*>[^<]*<\/title>/i.exec(markup ?? '')?.[0] ?? '';
  return markup && `<!doctype html>${title}<div id="root"></div><script src="/_app.js"></script>`;
};

async function collect(handler: Handler, render: RenderMode): Promise<Record<string, number>> {
  const web = await serveWeb(handler);
  const home = mkdtempSync(join(tmpdir(), 'noren-render-'));
  const options = { env: { ...process.env, ...web.env, NOREN_HOME: home }, maxBuffer: 2 ** 28 };
  const noren = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(process.execPath, [builtEntry('noren'), ...args], options)).stdout;
  try {
    writeFileSync(join(home, 'sites.txt'), homes.join('\n'));
    const startedAt = performance.now();
    await noren('collect', '--file', join(home, 'sites.txt'), '--delay', '0', '--render', render);
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    const entries = JSON.parse(await noren('directory', '--format', 'json')) as Entry[];
    const bySite = groupBy(entries, ({ officialUrl }) => (officialUrl ? [siteOf(officialUrl)] : []));
    const kept = homes.flatMap((url) => bySite.get(siteOf(url))?.[0] ?? []);
    return {
      'sites kept': kept.length,
      'with a phone': kept.filter(({ phones }) => phones.length > 0).length,
      pages: (await noren('pages', '--json')).split('\n').length - 1,
      seconds,
    };
  } finally {
    await web.close();
    rmSync(home, { recursive: true, force: true });
  }
}

console.log(`${homes.length} sites, ${markups.size} saved pages`);
console.table({
  'as saved, auto': await collect(asSaved, 'auto'),
  'as shells, never': await collect(asShell, 'never'),
  'as shells, auto': await collect(asShell, 'auto'),
});
