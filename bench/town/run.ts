import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { builtEntry } from '../../companion/paths.ts';
import { scoreTown, type Entry, type Finding } from './score.ts';
import { SEARCH_URL, serveTown } from './serve.ts';
import type { Town } from './truth.ts';

/** `noren` and `paper` collect from the area code. `map` is `noren` with the town's map as well. `crawl` starts at the tourist board's home page. */
export const METHODS = ['noren', 'map', 'paper', 'crawl'] as const;
export type Method = (typeof METHODS)[number];

export interface Run {
  method: Method;
  findings: Finding[];
  seconds: number;
  requests: number;
  searches: number;
  home: string;
}

const TIME_LIMIT_MS = 600_000;

function commandFor({ country, place, boardUrl, map }: Town, method: Method, home: string): string[] {
  const common = ['--country', country, '--delay', '0'];
  if (method === 'crawl') return ['crawl', boardUrl, ...common];
  const collect = ['collect', '--area-code', place.areaCode, '--searxng', SEARCH_URL, ...common];
  if (method === 'map') {
    writeFileSync(join(home, 'map.json'), JSON.stringify({ elements: map }));
    return [...collect, '--file', join(home, 'map.json')];
  }
  return method === 'paper' ? [...collect, '--method', 'paper'] : collect;
}

function writePagesToCheck(town: Town, home: string): string {
  const path = join(home, 'pages.jsonl');
  const pages = [...town.pages].filter(
    ([url, { role }]) => role === 'copy' || town.businesses.some(({ otherHome }) => otherHome === url),
  );
  writeFileSync(path, pages.map(([url, { html }]) => `${JSON.stringify({ url, html })}\n`).join(''));
  return path;
}

/** Runs the built command line on a town, in a new data folder, and scores what it prints. */
export async function runMethod(town: Town, method: Method, keepFolder = false): Promise<Run> {
  const web = await serveTown(town);
  const home = mkdtempSync(join(tmpdir(), 'noren-town-'));
  const options = {
    env: { ...process.env, ...web.env, NOREN_HOME: home, NOREN_PORT: '0' },
    maxBuffer: 2 ** 28,
    timeout: TIME_LIMIT_MS,
  };
  const noren = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(process.execPath, [builtEntry('noren'), ...args], options)).stdout;
  try {
    const startedAt = performance.now();
    await noren(...commandFor(town, method, home));
    const seconds = (performance.now() - startedAt) / 1000;
    const entries = JSON.parse(await noren('directory', '--format', 'json')) as Entry[];
    const lines = (await noren('check', '--batch', writePagesToCheck(town, home), '--json'))
      .trim()
      .split('\n');
    const verdicts = lines.map((line) => JSON.parse(line) as { url: string; verdict: string });
    const searches = web.requests.filter(({ url }) => url.startsWith(SEARCH_URL)).length;
    return {
      method,
      findings: scoreTown(town, entries, verdicts),
      seconds,
      requests: web.requests.length - searches,
      searches,
      home,
    };
  } finally {
    await web.close();
    if (!keepFolder) rmSync(home, { recursive: true, force: true });
  }
}
