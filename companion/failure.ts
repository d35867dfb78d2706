import { codeOf, messageOf, UserError } from '../core/errors.ts';
import { companionProblem } from '../core/messages/english.ts';

export const RESTORE_ADVICE = companionProblem('restore');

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
  if (isDamage(error)) return companionProblem('damaged', { cause: RESTORE_ADVICE });
  if (isDiskFull(error)) return companionProblem('diskFull');
  if (code.startsWith('SQLITE_BUSY')) return companionProblem('locked');
  if (/^SQLITE_(?:IOERR|CANTOPEN|READONLY)/.test(code)) return companionProblem('unwritable', { code });
  if (message.includes("'@libsql/win32-arm64"))
    return "Noren's database has no build for Windows on Arm. Install the x64 Node, then Noren again.";
  return message;
}
