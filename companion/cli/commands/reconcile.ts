import { Option, type Command } from 'commander';
import { CSV_BOM, csvLine } from '../../../core/csv.ts';
import {
  briefRows,
  isHidden,
  memberName,
  reportRows,
} from '../../../core/directory/exchange/member-report.ts';
import { correctionFrom } from '../../../core/directory/exchange/reconcile.ts';
import type { Correction } from '../../../core/protocol/establishment.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { correctEstablishment } from '../../directory/corrections.ts';
import { reconcileMembers } from '../../directory/members.ts';
import { readEstablishment } from '../../directory/queries.ts';
import { openRecords } from '../../inputs/records/read.ts';
import { loadProfile } from '../../models/load-profiles.ts';
import type { Database } from '../../store/database.ts';
import { agrees } from '../common/ask.ts';
import { withFileOptions, type FileFlags } from '../common/file-options.ts';
import { noteReading } from '../common/file-report.ts';
import { note, printJson, printTable, write } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options extends FileFlags {
  country?: string;
  region?: string;
  profile?: string;
  apply?: boolean;
  yes?: boolean;
  verbose?: boolean;
  json?: boolean;
  csv?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a member list, in any form that `noren import` reads')
    .option(
      '--country <CC>',
      "the country of the list's phone numbers (default: as the list shows, or the directory's)",
    )
    .option('--region <region>', 'compare with this region only')
    .option('--profile <name|file>', 'compare with this kind of business only');
  withFileOptions(command)
    .option('--apply', 'store what the list adds or has otherwise as corrections')
    .option('--yes', "with --apply: take the list's site even if it is known to be a third party's")
    .option('--verbose', 'list every row and cell that was left out')
    .option('--json', 'print one JSON object a member')
    .addOption(new Option('--csv', 'print the report as CSV').conflicts('json'))
    .action((path: string, options: Options) => withDatabase((db) => compare(db, path, options)));
}

async function compare(db: Database, path: string, options: Options): Promise<void> {
  const { country, column, sheet, region } = options;
  const profile = loadProfile(options.profile);
  const { file, results } = await reconcileMembers(
    db,
    { region, profile: options.profile && profile.name },
    (fallbackCountry) => openRecords(path, { profile, country, columns: column, sheet, fallbackCountry }),
  );
  noteReading(path, file, options.verbose);
  await printReport(results, options);
  const count = (test: (result: Reconciled) => unknown): number => results.filter(test).length;
  const [found, differs, missing] = ['found', 'differs', 'missing'].map((wanted) =>
    count(({ status }) => status === wanted),
  );
  note(`Found ${found}, differs ${differs}, missing ${missing}.`);
  const [added, hidden] = [count(({ additions }) => additions?.length), count(isHidden)];
  if (added > 0) note(`Entries to which the list adds something: ${added}.`);
  if (hidden > 0) note(`Members whose entry you hid: ${hidden}.`);
  if (options.apply) await follow(db, results, options);
}

async function printReport(results: Reconciled[], { json, csv }: Options): Promise<void> {
  if (csv) return write(CSV_BOM + reportRows(results).map(csvLine).join(''));
  if (!json) return printTable(briefRows(results));
  for (const result of results) {
    const { member, status, establishment, differences, additions } = result;
    const { id = null, officialUrl = null } = establishment ?? {};
    await printJson({ ...member, status, officialUrl, differences, additions, id, hidden: isHidden(result) });
  }
}

async function follow(db: Database, results: Reconciled[], { yes }: Options): Promise<void> {
  const corrected = new Set<string>();
  for (const result of results) {
    const id = result.establishment?.id;
    if (!id) continue;
    const correction = yes ? correctionFrom(result) : await agreedCorrection(result);
    if (Object.keys(correction).length === 0) continue;
    // An earlier row's correction may have merged this entry into another.
    if (!readEstablishment(db, id))
      note(`${memberName(result)} is now part of another entry. Compare again to correct it.`);
    else if (correctEstablishment(db, id, correction)) corrected.add(id);
  }
  note(`Entries corrected: ${corrected.size}. \`noren correct --undo\` takes one back.`);
}

async function agreedCorrection(result: Reconciled): Promise<Correction> {
  const [url, correction] = [result.doubtedSite, correctionFrom(result)];
  const doubt = `${memberName(result)}: ${url} is known to be a third party's page, or to serve many lodgings.`;
  if (!url || (await agrees(`${doubt} Confirm it as the official site all the same?`))) return correction;
  note(`${doubt} It was not taken. To confirm it all the same, add --yes.`);
  delete correction.officialUrl;
  return correction;
}
