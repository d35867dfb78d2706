// Judges real pages by themselves. Each site weighs the same, and `unsure` counts as a miss.
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { hash32 } from '../core/hash.ts';
import { parsePhone } from '../core/page/phones/phones.ts';
import { lodgingProfile } from '../core/profiles/profiles.ts';
import { analysePage } from '../core/verdict/analysis/analyse-page.ts';
import { passesGate, putThroughGate } from '../core/verdict/page/gate.ts';
import { judgeAnalysis } from '../core/verdict/page/judge.ts';
import { starterModel, teachLodging } from '../core/verdict/page/lodging-model.ts';
import { isSetAside, readSample, type SamplePage } from './pages/sample.ts';
import { MEASURES, share, type Judged } from './pages/scores.ts';
import { trainOn } from './pages/train.ts';

const FOLDS = 5;
const sample = readSample();
const tuning = sample.filter((row) => !isSetAside(row));

/** Judges the pages that `isTested` picks with weights trained on all the others. */
function judgeUnseen(rows: SamplePage[], isTested: (row: SamplePage) => boolean): Judged[] {
  const weights = trainOn(rows.filter((row) => !isTested(row)));
  return rows.filter(isTested).map((row) => {
    const seen = analysePage(row.page, lodgingProfile, null, weights);
    return { ...row, passesGate: passesGate(seen), judgement: judgeAnalysis(seen) };
  });
}

const folds = Array.from({ length: FOLDS }, (_, fold) =>
  judgeUnseen(tuning, ({ group }) => hash32(group) % FOLDS === fold),
).flat();
const columns: [string, Judged[]][] = [[`${FOLDS} folds of the rest`, folds]];
// Asked for by name, so that no one tunes with that total in view.
if (process.argv.includes('--set-aside')) columns.unshift(['Set aside', judgeUnseen(sample, isSetAside)]);

function phoneFound(rows: Judged[]): string {
  const withPhone = rows.flatMap((row) => {
    const number = row.phone?.replace(/^\+[\d ]+$/, (plain) => plain.replaceAll(' ', ''));
    const expected = number && (parsePhone(number, row.judgement.country) ?? number);
    // The data set gives a site's number for all its pages, also for those that do not print it.
    const printed = [...row.page.lines, ...row.page.telLinks.map((link) => link.number)];
    const isPrinted = (digits: string): boolean =>
      printed.some((line) => line.normalize('NFKC').replace(/\D/g, '').includes(digits));
    return expected && isPrinted(expected.slice(-6)) ? [{ ...row, expected }] : [];
  });
  return share(withPhone, ({ expected, judgement }) =>
    judgement.phones.some(({ number, fax }) => number === expected && !fax),
  );
}

const sizeOf = (rows: SamplePage[]): string =>
  `${rows.length} pages, ${new Set(rows.map((row) => row.site)).size} sites`;

await printTable([
  ['Measure', 'Target', ...columns.map(([name, rows]) => `${name} (${sizeOf(rows)})`)],
  ...MEASURES.map(([name, target, score]) => [name, target, ...columns.map(([, rows]) => score(rows))]),
  ['a printed phone is found', '-', ...columns.map(([, rows]) => phoneFound(rows))],
]);

function cpuMilliseconds(pages: SamplePage[], work: (row: SamplePage) => unknown): string {
  const rounds = 10;
  // The first rounds would time the compiler.
  for (let round = 0; round < 3; round++) pages.forEach(work);
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) pages.forEach(work);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / rounds / pages.length).toFixed(1);
}

const typical = sample.filter(({ bytes }) => bytes > 30_000 && bytes < 100_000);
await printLine();
const analyse = ({ page }: SamplePage) => analysePage(page, lodgingProfile);
function judgeInCrawl(row: SamplePage): unknown {
  const seen = analyse(row);
  putThroughGate(seen);
  return judgeAnalysis(seen);
}
const isLodging = ({ label }: SamplePage): boolean => label !== 'other';
const passing = typical.filter((row) => passesGate(analyse(row)));
const timed: [string, SamplePage[], (row: SamplePage) => unknown][] = [
  ['judging one that fails the gate', typical.filter((row) => !passing.includes(row)), judgeInCrawl],
  ['judging one that passes', passing, judgeInCrawl],
  ['of those, one about lodging', passing.filter(isLodging), judgeInCrawl],
  ['learning a label', typical, ({ page, label }) => teachLodging(starterModel, page, label)],
];
await printTable([
  ['A page of 30 to 100 KB', 'Pages', 'CPU ms'],
  ...timed.map(([what, rows, work]) => [what, String(rows.length), cpuMilliseconds(rows, work)]),
]);
