import { createHash } from 'node:crypto';
import { UserError } from '../../../core/errors.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import type { SourceRecord } from '../../../core/protocol/establishment.ts';
import { recordOf } from '../../../core/sources/overpass/elements.ts';
import type { Finding, Source } from '../../../core/sources/common/source.ts';
import type { RecordRow } from '../../inputs/records/rows.ts';
import { openInput } from '../../inputs/open.ts';
import { readRecords, type Records } from '../../inputs/records/read.ts';
import { archivedPages } from '../../inputs/warc.ts';

/** A URL list, a CSV, a bookmarks export, a WARC or a saved Overpass answer. It gives all that it holds. */
export function fileSource(path: string): Source {
  return {
    async *survey({ country }, profile) {
      const input = await openInput(path);
      if (input.format === 'warc') return yield* archivedPages(path);
      const findings = findingsOf(readRecords(input, country), profile, country);
      yield* findings;
      if (findings.every((finding) => 'notice' in finding)) {
        throw new UserError('it holds no web address, and no table with a name, phone or website column');
      }
    },
    probe: async () => void (await openInput(path)),
  };
}

function findingsOf(content: Records, profile: Profile, country: string | null): Finding[] {
  if (content.kind === 'overpass') {
    const records = content.elements.flatMap((element) => recordOf(element, profile, country) ?? []);
    return records.map((record) => ({ record }));
  }
  const notices = content.problems.map(({ line, text }) => ({ notice: `line ${line}: ${text}` }));
  if (content.kind === 'urls') return [...notices, ...content.urls.map((url) => ({ url }))];
  const rows = content.rows.map((row) =>
    row.website && !row.name && row.phones.length === 0
      ? { url: row.website }
      : { record: recordOfRow(row, profile, country) },
  );
  return [...notices, ...rows];
}

function recordOfRow(row: RecordRow, profile: Profile, country: string | null): SourceRecord {
  const { name, phones, address, position, website } = row;
  // A row keeps its id when the file is renamed or sorted, or its website is mended.
  const identity = JSON.stringify([profile.name, name, phones[0] ?? address]);
  const id = createHash('sha256').update(identity).digest('hex').slice(0, 16);
  const known = { name, aliases: [], phones, address, country, position, website };
  return { source: 'register', id, url: null, profile: profile.name, ...known };
}
