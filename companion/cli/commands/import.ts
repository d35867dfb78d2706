import type { Command } from 'commander';
import { describeImport, describeMissing } from '../../../core/directory/exchange/describe-import.ts';
import { UserError } from '../../../core/errors.ts';
import { importRecords, removeRecords, type MissingRecord } from '../../directory/import.ts';
import { openRecords } from '../../inputs/records/read.ts';
import { loadProfile } from '../../models/load-profiles.ts';
import type { Database } from '../../store/database.ts';
import { agrees } from '../common/ask.ts';
import { withFileOptions, type FileFlags } from '../common/file-options.ts';
import { noteReading } from '../common/file-report.ts';
import { note, printLine, progress } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options extends FileFlags {
  country?: string;
  profile: string;
  removeMissing?: boolean;
  dryRun?: boolean;
  verbose?: boolean;
}

export function define(command: Command): void {
  command
    .argument(
      '<file>',
      'a Noren export, or records in CSV, .xlsx, JSON, GeoJSON, Overpass JSON or Overture Parquet',
    )
    .option(
      '--country <CC>',
      'the country of phone numbers that have no country code (default: as the file shows)',
    )
    .option('--profile <name|file>', 'the kind of business that the file lists', 'lodging');
  withFileOptions(command)
    .option('--remove-missing', 'remove what an earlier edition of the file held, and this one does not')
    .option('--dry-run', 'show how the file is read, and import nothing')
    .option('--verbose', 'list every row and cell that was left out')
    .action(importFile);
}

async function importFile(path: string, options: Options): Promise<void> {
  const { country, column, sheet } = options;
  const file = await openRecords(path, {
    profile: loadProfile(options.profile),
    country,
    columns: column,
    sheet,
  });
  noteReading(path, file, options.verbose);
  if (file.rows.length === 0 && file.remarks.length > 0)
    throw new UserError(`Nothing in ${path} can be imported.`);
  if (options.dryRun) return;
  await withDatabase(async (db) => {
    const { missing, ...counts } = await importRecords(
      db,
      file.rows.map(({ record }) => record),
      progress,
    );
    await printLine(`Entries imported: ${counts.imported}`);
    for (const line of describeImport(counts)) note(line);
    if (missing.length > 0) await offerRemoval(db, missing, options);
  });
}

async function offerRemoval(db: Database, missing: MissingRecord[], options: Options): Promise<void> {
  note(
    describeMissing(
      missing.map(({ name }) => name),
      options.verbose ? Infinity : undefined,
    ),
  );
  if (!options.removeMissing && !(await agrees('Remove them?'))) {
    return note('They stay. To remove them, import again with --remove-missing.');
  }
  await removeRecords(db, missing);
  note(`Records removed: ${missing.length}. An entry that rests on other evidence too stays listed.`);
}
