// Judges real pages by themselves. Each site weighs the same, and `unsure` counts as a miss.
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { hash32 } from '../core/hash.ts';
import { judgePage, type Judgement } from '../core/verdict/page/judge.ts';
import { starterModel, teachLodging, type LodgingModel } from '../core/verdict/page/lodging-model.ts';
import { namesMatch, namesOverlap } from '../core/identity/names.ts';
import { hasProfileWord, lodgingProfile } from '../core/profiles/profiles.ts';
import { parsePhone } from '../core/page/phones/phones.ts';
import { isSetAside, readSample, trainOn, type SamplePage } from './pages/sample.ts';
import { headline, LABELS, precision, recall, share, type Outcome } from './pages/scores.ts';

type Judged = SamplePage & Outcome & { judgement: Judgement };

const FOLDS = 5;
const sample = readSample();

function judge(pages: SamplePage[], model: LodgingModel): Judged[] {
  return pages.map((row) => {
    const judgement = judgePage(row.page, { model });
    return { ...row, judgement, kind: judgement.kind };
  });
}

/** Judges the pages that `isTested` picks with a model trained on all the others. */
const judgeUnseen = (isTested: (row: SamplePage) => boolean): Judged[] =>
  judge(sample.filter(isTested), trainOn(sample.filter((row) => !isTested(row))));

const crossValidated = Array.from({ length: FOLDS }, (_, fold) =>
  judgeUnseen(({ group }) => hash32(group) % FOLDS === fold),
).flat();
const setAside = judgeUnseen(isSetAside);
const byTitleWord = sample.map((row): Outcome => ({
  ...row,
  kind: hasProfileWord(row.page.title, lodgingProfile) ? 'official' : 'other',
}));

const sizeOf = (rows: SamplePage[]): string =>
  `${rows.length} pages, ${new Set(rows.map((row) => row.site)).size} sites`;

await printTable([
  ['Method', 'official precision', 'recall', 'all four right', 'unsure'],
  [`Noren, ${FOLDS} folds by group (${sizeOf(sample)})`, ...headline(crossValidated)],
  [`Noren, groups set aside (${sizeOf(setAside)})`, ...headline(setAside)],
  ['a lodging word in the title', ...headline(byTitleWord)],
  ["linear SVM on character n-grams (the data set's figure)", '67%', '93%', '73%', '-'],
  ["random forest on 16 counts (the data set's figure)", '76%', '91%', '80%', '-'],
  ['target', '95%', '85%', '85%', '-'],
]);

await printLine();
await printTable([
  ['Verdict', 'precision, folds', 'recall, folds', 'precision, set aside', 'recall, set aside'],
  ...LABELS.map((label) => [
    label,
    ...[crossValidated, setAside].flatMap((rows) => [precision(rows, label), recall(rows, label)]),
  ]),
]);

function facts(rows: Judged[]): string[] {
  const named = rows.filter((row) => row.name && row.judgement.name);
  const withPhone = rows.flatMap((row) => {
    const number = row.phone?.replace(/^\+[\d ]+$/, (plain) => plain.replaceAll(' ', ''));
    const expected = number && (parsePhone(number, row.judgement.country) ?? number);
    // The data set gives a site's number for all its pages, also for those that do not print it.
    const printed = [...row.page.lines, ...row.page.telLinks.map((link) => link.number)];
    const isPrinted = (digits: string): boolean =>
      printed.some((line) => line.normalize('NFKC').replace(/\D/g, '').includes(digits));
    return expected && isPrinted(expected.slice(-6)) ? [{ ...row, expected }] : [];
  });
  return [
    share(named, ({ name, judgement }) => namesMatch(name ?? '', judgement.name ?? '')),
    share(named, ({ name, judgement }) => namesOverlap(name ?? '', judgement.name ?? '')),
    share(withPhone, ({ expected, judgement }) =>
      judgement.phones.some(({ number, fax }) => number === expected && !fax),
    ),
    share(
      withPhone,
      ({ expected, judgement }) => judgement.phones.find(({ fax }) => !fax)?.number === expected,
    ),
  ];
}

await printLine();
await printTable([
  ['Facts', 'name the same', 'or within the other', 'phone found', 'and first'],
  ['folds', ...facts(crossValidated)],
  ['set aside', ...facts(setAside)],
]);

function cpuMilliseconds(pages: SamplePage[], work: (row: SamplePage) => unknown): string {
  const rounds = 5;
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) pages.forEach(work);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / rounds / pages.length).toFixed(1);
}

const typical = sample.filter(({ bytes }) => bytes > 30_000 && bytes < 100_000);
await printLine();
await printLine(`CPU time a page, on ${typical.length} pages of 30 to 100 KB:`);
await printLine(`  judging ${cpuMilliseconds(typical, ({ page }) => judgePage(page))} ms`);
await printLine(
  `  learning ${cpuMilliseconds(typical, ({ page, label }) => teachLodging(starterModel, page, label))} ms`,
);
