// Replays the WebKB sites through the built command line, and counts the target pages that each strategy finds.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { builtEntry } from '../companion/paths.ts';
import { STRATEGIES, type Strategy } from '../core/protocol/crawl.ts';
import { urlKey } from '../core/page/url.ts';
import { serveWeb } from '../test/support/web.ts';
import { dataPath, readDataLines } from './data.ts';

const SEEDS = ['http://www.cs.cornell.edu/', 'http://www.cs.utexas.edu/'];
const CLASSES = ['faculty', 'course', 'project'];
const MAX_PAGES = 300;
const TARGET_RATIO = 1.5;
const LEAST_CLASS_RATIO = 0.9;

const rows = readDataLines<{ label: string; url: string; html: string }>('webkb', 'web.jsonl');
const pages = new Map(rows.map((row) => [urlKey(row.url), row]));
const web = await serveWeb(({ url }) => pages.get(urlKey(url))?.html);
const scratch = mkdtempSync(join(tmpdir(), 'noren-harvest-'));
const trainedHome = join(scratch, 'trained');

async function noren(home: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, ...web.env, NOREN_HOME: home };
  return (
    await promisify(execFile)(process.execPath, [builtEntry('noren'), ...args], { env, maxBuffer: 2 ** 26 })
  ).stdout;
}

/** Counts by the data set's own labels, not by what the model took a page for. */
async function harvest(strategy: Strategy, className: string): Promise<number> {
  const home = join(scratch, `${strategy}-${className}`);
  cpSync(trainedHome, home, { recursive: true });
  const focus = ['--model', 'webkb', '--focus', className, '--strategy', strategy];
  await noren(home, 'crawl', ...SEEDS, ...focus, '--max-pages', String(MAX_PAGES), '--delay', '0');
  const stored = (await noren(home, 'pages', '--json')).trim().split('\n');
  const keys = new Set(stored.map((line) => urlKey((JSON.parse(line) as { url: string }).url)));
  return [...keys].filter((key) => pages.get(key)?.label === className).length;
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

async function report(found: Record<Strategy, number[]>): Promise<void> {
  const baseline = found['breadth-first'];
  const ratioOf = (strategy: Strategy): number => sum(found[strategy]) / sum(baseline);
  await printLine(`Target pages among the first ${MAX_PAGES} fetched`);
  await printTable([
    ['strategy', ...CLASSES, 'sum', 'times breadth-first'],
    ...STRATEGIES.map((one) => [one, ...found[one], sum(found[one]), ratioOf(one).toFixed(2)]),
  ]);
  const noClassFalls = found.focused.every((count, at) => count >= LEAST_CLASS_RATIO * baseline[at]!);
  const verdict = ratioOf('focused') >= TARGET_RATIO && noClassFalls ? 'met' : 'missed';
  await printLine(
    `Target (${TARGET_RATIO} times breadth-first, no class more than a tenth under it): ${verdict}`,
  );
}

try {
  await noren(trainedHome, 'train', dataPath('webkb', 'train.jsonl'), '--model', 'webkb');
  const found: Record<Strategy, number[]> = { focused: [], 'best-first': [], 'breadth-first': [] };
  for (const strategy of STRATEGIES) {
    for (const className of CLASSES) found[strategy].push(await harvest(strategy, className));
  }
  await report(found);
} finally {
  await web.close();
  rmSync(scratch, { recursive: true, force: true });
}
