import { parseArgs } from 'node:util';
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { percent } from '../companion/learn/report.ts';
import { PRESET_NAMES, type ModelSnapshot } from '../core/protocol/model.ts';
import { seededRandom, shuffled } from '../core/random.ts';
import { accuracyWithFew, mean, measure, orderGap } from './classify/accuracy.ts';
import { readBaselines, readCorpus, readRows } from './classify/corpora.ts';
import {
  largePages,
  splicedArticles,
  timeClassifying,
  timeLearning,
  timeTraining,
} from './classify/speed.ts';
import { browserLearning, selfTeaching, type Accuracies } from './classify/teaching.ts';
import { measureTurkish } from './turkish.ts';

const LARGE_CORPORA = ['ttc3600', 'webkb4'];
const SMALL_CORPORA = ['sib200-tr', 'sib200-ja', 'sib200-en'];
const CORPORA = [...LARGE_CORPORA, ...SMALL_CORPORA];
const FEW_LABELS = [5, 20, 100];
const BROWSER_LABELS = [3, 5, 20];
const SITE_SEEDS = [1, 2, 3, 4, 5];

const targets: string[][] = [];

function noteTarget(measured: string, figure: string, target: string, isMet: boolean): void {
  targets.push([measured, figure, target, isMet ? 'met' : 'MISSED']);
}

const noteLimit = (measured: string, value: number, limit: number, unit: string): void =>
  noteTarget(measured, `${value.toFixed(1)} ${unit}`, `under ${limit} ${unit}`, value < limit);

const noteFloor = (measured: string, share: number, floor: number): void =>
  noteTarget(measured, percent(share), `at least ${percent(floor)}`, share >= floor);

async function accuracy(): Promise<void> {
  const rows: string[][] = [];
  const ours = new Map<string, number>();
  const svm = new Map<string, number>();
  const gaps: number[] = [];
  for (const name of CORPORA) {
    const corpus = readCorpus(name);
    for (const preset of PRESET_NAMES) {
      const result = await measure(corpus, preset);
      if (preset === 'default') ours.set(name, result.accuracy);
      const scoring = [result.calibrationError, result.unlikeShare].map(percent);
      rows.push([name, `Noren ${preset}`, percent(result.accuracy), result.macroF.toFixed(3), ...scoring]);
    }
    for (const baseline of readBaselines().filter((row) => row.corpus === name)) {
      if (baseline.classifier === 'LinearSVC') svm.set(name, baseline.accuracy);
      rows.push([name, baseline.classifier, percent(baseline.accuracy), baseline.macroF.toFixed(3)]);
    }
    gaps.push(await orderGap(corpus));
  }
  await printTable([
    ['corpus', 'classifier', 'accuracy', 'macro-F', 'calibration error', 'unlike any class'],
    ...rows,
  ]);
  for (const name of LARGE_CORPORA) noteFloor(`accuracy on ${name}`, ours.get(name)!, svm.get(name)! - 0.01);
  const smallMean = (figures: Map<string, number>): number =>
    mean(SMALL_CORPORA.map((name) => figures.get(name)!));
  noteFloor('mean accuracy on SIB-200', smallMean(ours), smallMean(svm) - 0.03);
  noteLimit('sorted by class or shuffled: largest gap', Math.max(...gaps) * 100, 1, 'point');
}

async function few(): Promise<void> {
  const rows: string[][] = [];
  for (const corpus of CORPORA.map(readCorpus)) {
    for (const preset of PRESET_NAMES) {
      const row = [corpus.name, preset];
      for (const size of FEW_LABELS) row.push(percent(await accuracyWithFew(corpus, preset, size)));
      rows.push(row);
    }
  }
  await printTable([['corpus', 'preset', ...FEW_LABELS.map((size) => `${size} a class`)], ...rows]);
}

async function browser(): Promise<void> {
  const rows: string[][] = [];
  const gaps: number[] = [];
  for (const corpus of CORPORA.map(readCorpus)) {
    for (const size of BROWSER_LABELS) {
      const { companion, browser: own, unlike, onTop } = await browserLearning(corpus, size);
      rows.push([corpus.name, String(size), ...[companion, own, unlike, onTop].map(percent)]);
      gaps.push(companion - own);
    }
  }
  await printTable([
    ['corpus', 'labels a class', 'companion', 'browser', 'unlike any class', 'on top of a file'],
    ...rows,
  ]);
  noteLimit('the browser behind the companion: largest gap', Math.max(...gaps) * 100, 2, 'points');
}

async function selfTaught(): Promise<void> {
  const corpus = readCorpus('ttc3600');
  const rows: string[][] = [];
  const costs: number[] = [];
  for (const preset of PRESET_NAMES) {
    const runs = [];
    for (const seed of SITE_SEEDS) runs.push(await selfTeaching(corpus, preset, seed));
    for (const where of ['site', 'elsewhere'] as const) {
      const results = runs.map((run) => run[where]);
      const meanOf = (key: keyof Accuracies): string => percent(mean(results.map((result) => result[key])));
      const cost = Math.max(...results.map(({ before, after }) => before - after)) * 100;
      rows.push([preset, where, meanOf('before'), meanOf('after'), cost.toFixed(2), meanOf('unguarded')]);
      costs.push(cost);
    }
  }
  await printTable([
    ['preset', 'tested', 'before', 'after', 'largest cost, points', 'every page as it is'],
    ...rows,
  ]);
  const largest = Number(Math.max(...costs).toFixed(2));
  noteTarget('self-teaching: largest cost', `${largest} points`, 'at most 1 point', largest <= 1);
}

async function words(): Promise<void> {
  const { roots, nounOrNot } = await measureTurkish();
  noteFloor('Turkish roots', roots, 0.88);
  noteFloor('Turkish noun or not', nounOrNot, 0.88);
}

async function speed(): Promise<void> {
  const news = shuffled(readRows('ttc3600', 'train'), seededRandom(1)).slice(0, 2000);
  const few = timeTraining(news, 'default');
  const many = timeTraining(splicedArticles(news, 20_000), 'default');
  const paper = timeTraining(news, 'paper');
  noteLimit('training on 2,000 articles', few.seconds, 15, 's');
  noteLimit('training on 2,000 articles, paper preset', paper.seconds, 15, 's');
  noteLimit('training on ten times as many', many.seconds / few.seconds, 12, 'times');

  const snapshots = new Map<string, ModelSnapshot>([['ttc3600', many.snapshot]]);
  for (const name of ['webkb4', 'sib200-ja'])
    snapshots.set(name, timeTraining(readRows(name, 'train'), 'default').snapshot);
  for (const [name, snapshot] of snapshots) {
    const pages = largePages(readRows(name, name === 'sib200-ja' ? 'train' : 'test'));
    noteLimit(`classifying a 60 KB page, ${name}`, await timeClassifying(snapshot, pages), 5, 'ms');
    noteLimit(`learning a 60 KB page, ${name}`, await timeLearning(snapshot, pages), 50, 'ms');
  }
  const sizes = [...snapshots.values(), few.snapshot, paper.snapshot].map((model) =>
    Buffer.byteLength(JSON.stringify(model)),
  );
  noteLimit('the largest of these models', Math.max(...sizes) / 1e6, 5, 'MB');
}

const parts = { speed, accuracy, few, browser, 'self-teaching': selfTaught, words };
const { positionals } = parseArgs({ allowPositionals: true });
if (positionals.some((name) => !Object.hasOwn(parts, name))) {
  console.error(`Name some of these parts, or none for all: ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}
for (const [name, run] of Object.entries(parts)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`\nMeasuring: ${name}`);
  await run();
}
await printLine();
if (targets.length > 0) await printTable([['measure', 'result', 'target', ''], ...targets]);
