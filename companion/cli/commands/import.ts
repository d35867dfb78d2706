import type { Command } from 'commander';
import { importDirectory } from '../../directory/import.ts';
import { readFileBytes } from '../../inputs/files.ts';
import { note, printLine } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function define(command: Command): void {
  command
    .argument('<file>', 'a JSON, GeoJSON or CSV export')
    .option('--country <CC>', 'the country of phone numbers that have no country code')
    .option('--profile <name>', 'the kind of business that the file lists', 'lodging')
    .action(async (file: string, options: { country?: string; profile: string }) => {
      const bytes = readFileBytes(file);
      const { imported, problems } = await withDatabase((db) => importDirectory(db, bytes, options));
      for (const problem of problems) note(`${file}, ${problem}`);
      await printLine(`Entries imported: ${imported}`);
    });
}
