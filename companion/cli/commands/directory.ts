import { extname } from 'node:path';
import { Option, type Command } from 'commander';
import {
  creditLine,
  creditsOf,
  statusOf,
  type ExportedEntry,
} from '../../../core/directory/exchange/entry.ts';
import {
  entriesToExport,
  EXPORT_FORMATS,
  exportText,
  type ExportFormat,
  type ExportOptions,
} from '../../../core/directory/exchange/export.ts';
import { DIRECTORY_STATUSES, type DirectoryFilter } from '../../../core/protocol/routes/directory.ts';
import { listEstablishments } from '../../directory/queries.ts';
import { refreshDirectory } from '../../directory/refresh.ts';
import { writeTextFile } from '../../inputs/files.ts';
import { note, printJson, printLine, printTable, write } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

type Options = DirectoryFilter & ExportOptions & { format?: ExportFormat; json?: boolean; output?: string };

export function define(command: Command): void {
  command
    .addOption(
      new Option('--format <format>', 'export in this format instead of printing a table').choices(
        EXPORT_FORMATS,
      ),
    )
    .addOption(new Option('--json', 'print one JSON object a line').conflicts(['format', 'output']))
    .option('--output <file>', 'write to a file; its ending gives the format unless --format does')
    .option('--region <region>', 'an area code, a place, a country code, or "all"')
    .option('--profile <name>', 'only this kind of business')
    .option('--query <text>', 'part of a name, phone, address or site')
    .addOption(new Option('--status <status>', 'only such entries').choices(DIRECTORY_STATUSES))
    .option('--without-osm', 'leave out entries that rest on OpenStreetMap, and with them its licence')
    .action(async ({ format, json, output, withoutOsm, ...filter }: Options) => {
      const establishments = await withDatabase((db) => {
        refreshDirectory(db);
        return listEstablishments(db, filter);
      });
      const entries = entriesToExport(establishments, { withoutOsm });
      if (entries.length === 0) note('No entries. `noren collect` or `noren crawl` finds some.');
      if (output) {
        const ending = EXPORT_FORMATS.find((known) => `.${known}` === extname(output).toLowerCase());
        const chosen = format ?? ending ?? 'json';
        writeTextFile(output, exportText(entries, chosen), chosen);
        note(`Wrote ${entries.length} entries to ${output}`);
      } else if (format) await write(exportText(entries, format), format);
      else if (json) for (const entry of entries) await printJson(entry);
      else if (entries.length > 0) await printEntries(entries);
    });
}

async function printEntries(entries: ExportedEntry[]): Promise<void> {
  const rows = entries.map((entry) => [
    entry.name ?? '?',
    entry.phones[0] ?? '',
    statusOf(entry),
    entry.officialUrl ?? '',
  ]);
  await printTable([['Name', 'Phone', 'Status', 'Official site'], ...rows]);
  for (const credit of creditsOf(entries)) await printLine(creditLine(credit));
}
