import { Option, type Command } from 'commander';
import { CSV_BOM, csvLine } from '../../../core/csv.ts';
import { correctionFrom, reportRows } from '../../../core/directory/exchange/reconcile.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { correctEstablishment } from '../../directory/corrections.ts';
import { reconcileMembers } from '../../directory/members.ts';
import { openRecords } from '../../inputs/records/read.ts';
import { loadProfile } from '../../models/load-profiles.ts';
import { withFileOptions, type FileFlags } from '../common/file-options.ts';
import { noteReading } from '../common/file-report.ts';
import { note, printJson, printTable, write } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

type Options = FileFlags & {
  country?: string;
  region?: string;
  profile?: string;
  verbose?: boolean;
  json?: boolean;
  csv?: boolean;
  apply?: boolean;
};

export function define(command: Command): void {
  withFileOptions(command)
    .argument('<file>', 'a CSV member list with headings such as name, phone, address and website')
    .option('--country <CC>', "the country of the list's phone numbers (default: the directory's)")
    .option('--region <region>', 'compare with this region only')
    .option('--profile <name>', 'compare with this kind of business only')
    .option('--apply', "where they differ, store the list's values as corrections")
    .option('--verbose', 'list every row and cell that was left out')
    .option('--json', 'print one JSON object a member')
    .addOption(new Option('--csv', 'print the report as CSV').conflicts('json'))
    .action((path: string, options: Options) =>
      withDatabase(async (db) => {
        const { country, column, sheet } = options;
        const reading = { profile: loadProfile(options.profile), country, columns: column, sheet };
        const { file, results } = await reconcileMembers(db, options, (fallbackCountry) =>
          openRecords(path, { ...reading, fallbackCountry }),
        );
        noteReading(path, file, options.verbose);
        await printReport(results, options);
        const having = (status: Reconciled['status']): Reconciled[] =>
          results.filter((result) => result.status === status);
        note(
          `Found ${having('found').length}, differs ${having('differs').length}, missing ${having('missing').length}.`,
        );
        if (!options.apply) return;
        for (const result of having('differs')) {
          if (result.establishment) correctEstablishment(db, result.establishment.id, correctionFrom(result));
        }
        note(`Entries corrected: ${having('differs').length}. \`noren correct --undo\` takes one back.`);
      }),
    );
}

async function printReport(results: Reconciled[], { json, csv }: Options): Promise<void> {
  if (csv) return write(CSV_BOM + reportRows(results).map(csvLine).join(''));
  if (!json) return printTable(reportRows(results));
  for (const { member, status, establishment, differences } of results) {
    await printJson({ ...member, status, officialUrl: establishment?.officialUrl ?? null, differences });
  }
}
