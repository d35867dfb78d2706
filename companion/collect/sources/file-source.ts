import { UserError } from '../../../core/errors.ts';
import { fileProblem } from '../../../core/messages/english.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import { describeColumns, describeFile, describeRemarks } from '../../../core/records/describe.ts';
import type { RecordFile } from '../../../core/records/kinds/record-file.ts';
import type { Finding, Source } from '../../../core/sources/common/source.ts';
import { readFileStart } from '../../inputs/files.ts';
import { isWarcFile } from '../../inputs/open.ts';
import { openLeads } from '../../inputs/records/leads.ts';
import { describeSkippedLines, type UrlList } from '../../inputs/url-list.ts';
import { archivedPages } from '../../inputs/warc.ts';

/** Whatever `noren import` reads, a URL list, a bookmarks export or a WARC. It gives all that it holds. */
export function fileSource(path: string, choices?: FileChoices): Source {
  return {
    async *survey({ country }, profile) {
      if (isWarcFile(path)) return yield* archivedPages(path);
      const leads = await openLeads(path, { ...choices, profile, country });
      const findings = 'urls' in leads ? findingsOfList(leads) : findingsOfRecords(leads);
      yield* findings;
      if (findings.every((finding) => 'notice' in finding)) {
        throw new UserError(fileProblem('noSeeds'));
      }
    },
    probe: async () => void readFileStart(path, isWarcFile(path) ? 'archive' : 'records'),
  };
}

const findingsOfList = (list: UrlList): Finding[] => [
  ...describeSkippedLines(list).map((notice) => ({ notice })),
  ...list.urls.map((url) => ({ url })),
];

function findingsOfRecords(file: RecordFile): Finding[] {
  const notices = [describeFile(file), ...describeColumns(file), ...describeRemarks(file)];
  // A bare address says nothing of whose site it is.
  const found = file.rows.map(({ record }) =>
    record.website && !record.name && record.phones.length === 0 ? { url: record.website } : { record },
  );
  return [...notices.map((notice) => ({ notice })), ...found];
}
