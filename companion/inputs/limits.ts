import { UserError } from '../../core/errors.ts';
import { MOST_FILE_BYTES } from '../../core/records/formats/limits.ts';

const MB = 2 ** 20;
const GB = 2 ** 30;

/** For every file that a command reads. docs/commands.md lists them. */
export const FILE_LIMITS = {
  records: { bytes: MOST_FILE_BYTES, of: 'a list or a table' },
  page: { bytes: 100 * MB, of: 'one page' },
  /** Node reads no more in one piece. */
  jsonLines: { bytes: 2 * GB, of: 'JSON Lines in UTF-8' },
  /** These two are read as one string, which holds 512 MB. */
  pages: { bytes: 500 * MB, of: 'a file of pages' },
  model: { bytes: 500 * MB, of: 'a model' },
  words: { bytes: 100 * MB, of: 'words' },
  profile: { bytes: 10 * MB, of: 'a profile' },
  archive: { bytes: 100 * GB, of: 'a web archive' },
  backup: { bytes: 500 * GB, of: 'a backup' },
};

export type FileKind = keyof typeof FILE_LIMITS;

export function describeLimit(kind: FileKind): string {
  const { bytes } = FILE_LIMITS[kind];
  return bytes < GB ? `${bytes / MB} MB` : `${bytes / GB} GB`;
}

export const tooLarge = (kind: FileKind): string =>
  `it is too large, as Noren reads up to ${describeLimit(kind)} of ${FILE_LIMITS[kind].of}`;

export function checkFileSize(bytes: number, kind: FileKind): void {
  if (bytes > FILE_LIMITS[kind].bytes) throw new UserError(tooLarge(kind));
}
