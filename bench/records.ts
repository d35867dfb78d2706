import { Command, Option } from 'commander';
import { printLine, printTable } from '../companion/cli/common/output.ts';
import { costTable } from './records/cost.ts';
import { openCompanion } from './records/directory.ts';
import { MEASURES, type Finding } from './records/finding.ts';
import { crossValidate } from './records/fit.ts';
import { besideCompanion, type Agreement } from './records/in-browser.ts';
import { overturePairs, parisPairs } from './records/pairs.ts';
import { portalFindings } from './records/portals.ts';
import { registerFindings } from './records/register.ts';
import { savedSiteFindings } from './records/saved-sites.ts';

const PARTS = ['places', 'sites', 'pairs', 'cost'] as const;

const options = new Command('bench:records')
  .description('Scores the directory on real maps, registers and portal records.')
  .addOption(new Option('--only <part...>', 'these parts alone').choices(PARTS).default(PARTS))
  .option('--extension', 'through the extension’s own store, and compared with `check`')
  .option('--explain', 'list the misses in the tuning half of Paris')
  .parse()
  .opts<{ only: string[]; explain?: true; extension?: true }>();

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function shareOf(findings: Finding[]): string {
  const count = findings.filter(({ counts }) => counts).length;
  return findings.length === 0 ? '-' : `${percent(count / findings.length)} (${count}/${findings.length})`;
}

const agreement: Agreement = { verdicts: [], entries: [] };
const open = options.extension ? besideCompanion(agreement) : openCompanion;
const findings: Finding[] = [];
if (options.only.includes('places')) {
  findings.push(
    ...(await portalFindings(open, 'paris')),
    ...(await portalFindings(open, 'tokyo')),
    ...(await registerFindings(open)),
  );
}
if (options.only.includes('sites')) findings.push(...savedSiteFindings());

const rows = [['measure', 'target', 'set aside', 'tuning']];
for (const [measure, { label, target, good }] of Object.entries(MEASURES)) {
  const own = findings.filter((finding) => finding.measure === measure);
  const tuning = own.filter(({ isForTuning }) => isForTuning);
  if (own.length > 0)
    rows.push([label, target, shareOf(own.filter(({ isForTuning }) => !isForTuning)), shareOf(tuning)]);
  if (!options.explain) continue;
  for (const { detail } of tuning.filter(({ counts }) => counts !== good))
    await printLine(`${measure}: ${detail}`);
}
if (findings.length > 0) await printTable(rows);
for (const [what, same] of options.extension ? Object.entries<boolean[]>({ ...agreement }) : [])
  await printLine(`The same ${what} as the companion: ${same.filter(Boolean).length} of ${same.length}`);

if (options.only.includes('pairs')) {
  const { precision, recall, f1 } = crossValidate(overturePairs(), await parisPairs());
  await printLine(
    `\nOverture's pairs, five folds: F1 ${percent(f1)}, precision ${percent(precision)}, recall ${percent(recall)}\n`,
  );
}
if (options.only.includes('cost')) await printTable(await costTable());
