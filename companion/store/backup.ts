import { renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError } from '../inputs/files.ts';
import { withTemporaryFolder } from '../inputs/temporary.ts';
import type { Database } from './database.ts';

/** A consistent copy, taken while others write. A failure leaves no half-written file under that name. */
export function backUp(db: Database, file: string): void {
  withTemporaryFolder(dirname(file), (folder) => {
    const partial = join(folder, 'backup.db');
    try {
      writeFileSync(partial, '', { mode: 0o600 });
      db.run('VACUUM INTO ?', partial);
      renameSync(partial, file);
    } catch (error) {
      throw fileError('write', file, error);
    }
  });
}
