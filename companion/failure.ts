import { codeOf, messageOf, UserError } from '../core/errors.ts';

export const RESTORE_ADVICE =
  'Bring back a backup with `noren restore FILE`, or move the file away to start afresh.';

/** One line for any error, with advice for those that the machine, not the code, causes. */
export function describeFailure(error: unknown): string {
  const code = error instanceof UserError ? '' : (codeOf(error) ?? '');
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code)) return `The database is damaged. ${RESTORE_ADVICE}`;
  if (code === 'SQLITE_FULL' || code === 'ENOSPC') return 'The disk is full. Free some space and try again.';
  if (code.startsWith('SQLITE_BUSY'))
    return 'Another program is holding the database. Try again when it is done.';
  return messageOf(error).replace(/\s*\n\s*/g, ' ');
}
