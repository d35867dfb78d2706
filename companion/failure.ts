import { codeOf, messageOf, UserError } from '../core/errors.ts';

export const RESTORE_ADVICE =
  'Bring back a backup with `noren restore FILE`, or move the file away to start afresh.';

export const isDamage = (error: unknown): boolean => /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error) ?? '');

/** SQLite reports a quota, and no room for its shared memory, as a failed write. */
export const isDiskFull = (error: unknown): boolean =>
  /^(?:SQLITE_(?:FULL|IOERR(?:_(?:WRITE|SHMSIZE|SHMOPEN|TRUNCATE|FSYNC))?)|ENOSPC|EDQUOT|EFBIG)$/.test(
    codeOf(error) ?? '',
  );

/** One line for any error, with advice for those that the machine, not the code, causes. */
export function describeFailure(error: unknown): string {
  const code = error instanceof UserError ? '' : (codeOf(error) ?? '');
  const message = messageOf(error).replace(/\s*\n\s*/g, ' ');
  if (!code) return message;
  if (isDamage(error)) return `The database is damaged. ${RESTORE_ADVICE}`;
  if (isDiskFull(error)) return 'The disk is full. Free some space and try again.';
  if (code.startsWith('SQLITE_BUSY'))
    return 'Another program is holding the database. Try again when it is done.';
  if (/^SQLITE_(?:IOERR|CANTOPEN|READONLY)/.test(code))
    return `The database cannot be read or written (${code}). Check its permissions, and the disk.`;
  if (message.includes("'@libsql/win32-arm64"))
    return "Noren's database has no build for Windows on Arm. Install the x64 Node, then Noren again.";
  return message;
}
