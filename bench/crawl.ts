// npm run bench:crawl -- [--only speed|middling|scale|sites] [--pages 100000] [--sites 10000]
//   [--no-scrapy] [--profile FOLDER]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSync } from 'esbuild';
import { printTable } from '../companion/cli/common/output.ts';
import { builtEntry } from '../companion/paths.ts';
import type { Collection } from '../core/protocol/collection.ts';
import type { Crawl } from '../core/protocol/crawl.ts';
import { measure, type Measurement } from './crawl/measure.ts';
import { serveHosts, type Served } from './crawl/serve.ts';
import { serveSites } from './crawl/sites.ts';
import { HOSTS, REAL_PAGES, realWeb, savedPages, smallWeb } from './crawl/webs.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    pages: { type: 'string', default: '100000' },
    sites: { type: 'string', default: '10000' },
    'no-scrapy': { type: 'boolean' },
    profile: { type: 'string' },
  },
});
const node = [
  process.execPath,
  ...(options.profile ? ['--cpu-prof', `--cpu-prof-dir=${options.profile}`] : []),
];
const rateOf = ({ pages, seconds }: Measurement): number => pages / seconds;

async function inNewHome<Result>(work: (home: string) => Promise<Result>): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'noren-bench-'));
  return work(home).finally(() => rmSync(home, { recursive: true }));
}

async function runNoren(web: Served, ...flags: string[]): Promise<Measurement> {
  const args = ['crawl', web.seed, '--strategy', 'breadth-first', '--delay', '0', '--json', ...flags];
  return inNewHome((home) => measure(web, [...node, builtEntry('noren'), ...args], { NOREN_HOME: home }));
}

async function runFetchAndParse(web: Served): Promise<Measurement> {
  const outfile = builtEntry('bench-fetch-and-parse');
  const entryPoints = ['bench/crawl/fetch-and-parse.ts'];
  buildSync({ entryPoints, outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm' });
  return measure(web, [...node, outfile, web.seed]).finally(() => rmSync(outfile));
}

async function runScrapy(web: Served): Promise<Measurement | null> {
  if (options['no-scrapy']) return null;
  const python = ['/usr/bin/python3', 'python3'].find(
    (path) => spawnSync(path, ['-c', 'import scrapy']).status === 0,
  );
  if (python) return measure(web, [python, 'bench/crawl/spider.py', web.seed]);
  console.error('Scrapy is not installed (Debian: python3-scrapy), so there is no peer to compare with.');
  return null;
}

async function compareSpeed(sources: string[]): Promise<void> {
  const web = await serveHosts((addressOf) => realWeb(sources, addressOf));
  const scrapy = await runScrapy(web);
  const runs = Object.entries({
    'Scrapy: read the text, follow links': scrapy,
    'Noren: fetch and parse, one thread': await runFetchAndParse(web),
    // One of the pages is a shell, and the spider runs no scripts either.
    'Noren: also judge, store and build the directory': await runNoren(web, '--render', 'never'),
  });
  web.close();
  const meanKb = Math.round(web.bytes / web.times.length / 1000);
  console.log(
    `\n${REAL_PAGES} real pages (${sources.length} different) of ${meanKb} KB on ${HOSTS} hosts, no delay, ${availableParallelism()} cores`,
  );
  const cellsOf = (run: Measurement): string[] => [
    String(run.pages),
    run.seconds.toFixed(1),
    rateOf(run).toFixed(0),
    scrapy ? (rateOf(run) / rateOf(scrapy)).toFixed(2) : '-',
    run.cpuSeconds.toFixed(1),
    run.mainThreadSeconds.toFixed(1),
    run.peakMb.toFixed(0),
  ];
  await printTable([
    [
      'crawler',
      'pages',
      'seconds',
      'pages a second',
      'times Scrapy',
      'CPU seconds',
      'main thread',
      'peak MB',
    ],
    ...runs.flatMap(([name, run]) => (run ? [[name, ...cellsOf(run)]] : [])),
  ]);
}

async function checkScale(pages: number): Promise<void> {
  const web = await serveHosts(smallWeb);
  const run = await runNoren(web, '--max-pages', String(pages));
  web.close();
  const tenth = Math.floor(pages / 10);
  const rateOver = (from: number, to: number): number =>
    (1000 * (to - from)) / ((web.times[to - 1] ?? NaN) - (web.times[from] ?? NaN));
  const share = (rate: number): string =>
    `${rate.toFixed(0)} (${Math.round((100 * rate) / rateOver(0, tenth))}%)`;
  console.log(
    `\n${run.pages} small pages, with ${(JSON.parse(run.stdout) as Crawl).waiting} URLs left waiting`,
  );
  await printTable([
    [`pages a second, first ${tenth}`, share(rateOver(0, tenth))],
    [`pages a second, last ${tenth}`, share(rateOver(pages - tenth, pages))],
    ['pages a second, whole process', share(rateOf(run))],
    ['CPU seconds', run.cpuSeconds.toFixed(1)],
    ['peak MB', run.peakMb.toFixed(0)],
  ]);
}

async function collectSites(count: number): Promise<void> {
  const web = await serveSites(count);
  const run = await inNewHome((home) => {
    const file = join(home, 'register.csv');
    writeFileSync(file, web.register);
    const args = ['collect', '--file', file, '--country', 'JP', '--delay', '0', '--json'];
    return measure(web, [...node, builtEntry('noren'), ...args], { NOREN_HOME: home });
  });
  web.close();
  console.log(`\ncollect --file with ${count} sites`);
  await printTable([
    ['pages', String(run.pages)],
    ['sites confirmed', String((JSON.parse(run.stdout) as Collection).confirmed)],
    ['seconds', run.seconds.toFixed(1)],
    ['CPU seconds', run.cpuSeconds.toFixed(1)],
    ['peak MB', run.peakMb.toFixed(0)],
  ]);
}

const parts = {
  speed: () => compareSpeed(savedPages([0, Infinity])),
  middling: () => compareSpeed(savedPages([30_000, 95_000])),
  scale: () => checkScale(Number(options.pages)),
  sites: () => collectSites(Number(options.sites)),
};
for (const [name, run] of Object.entries(parts)) if ((options.only ?? name) === name) await run();
