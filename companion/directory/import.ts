import { parseDirectoryExport } from '../../core/directory/exchange/import.ts';
import type { Establishment, SourceRecord } from '../../core/protocol/establishment.ts';
import { addRecord } from './intake.ts';
import { refreshDirectory } from './refresh.ts';
import { decodeText } from '../decode.ts';
import { parseInput } from '../inputs/open.ts';
import type { Database } from '../store/database.ts';
import { readTable } from './members.ts';

/** Adds an export's entries as records, to be weighed with all other evidence. Importing twice adds none. */
export function importDirectory(
  db: Database,
  file: Uint8Array,
  { country, profile }: { country?: string; profile?: string },
): { imported: number; problems: string[] } {
  const input = parseInput(file);
  const text = 'text' in input ? input.text : decodeText(file);
  const table = input.format === 'text' ? readTable(text, country ?? null) : null;
  const json = table ? JSON.stringify(table.rows.map((row) => ({ ...row, officialUrl: row.website }))) : text;
  const entries = parseDirectoryExport(json, profile);
  db.transaction(() => entries.forEach((entry) => addRecord(db, recordOf(entry))));
  refreshDirectory(db);
  return { imported: entries.length, problems: table?.problems ?? [] };
}

function recordOf(entry: Establishment): SourceRecord {
  const { id, profile, name, aliases, phones, address, country, position, officialUrl, confirmed } = entry;
  const viaOsm = entry.evidence.find(({ source }) => source === 'openstreetmap');
  const known = { id, profile, name, aliases, phones, address, country, position, website: officialUrl };
  return { ...known, source: 'import', url: viaOsm?.from ?? null, confirmed, fromOsm: viaOsm !== undefined };
}
