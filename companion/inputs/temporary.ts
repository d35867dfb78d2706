import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isProcessAlive } from '../processes.ts';
import { fileError } from './files.ts';

/** Each name holds its process's id. The first release left loose files. */
const TEMPORARY = /^(?:noren-temporary-(\d+)-\w+|(?:restoring|erasing)-(\d+)\.db(?:-wal|-shm)?)$/;

export const removeTree = (path: string): void =>
  // Windows frees a file a moment after the process that held it has ended.
  rmSync(path, { recursive: true, force: true, maxRetries: 10 });

/** A killed process cannot tidy up, so the next one does. */
export function removeLeftovers(parent: string): void {
  for (const name of readdirSync(parent)) {
    const [, folderOwner, fileOwner] = TEMPORARY.exec(name) ?? [];
    const owner = folderOwner ?? fileOwner;
    if (owner && !isProcessAlive(Number(owner))) removeTree(join(parent, name));
  }
}

/** A private folder, for the caller to remove. A file can be renamed from it into `parent`. */
export function temporaryFolder(parent: string): string {
  try {
    removeLeftovers(parent);
    return mkdtempSync(join(parent, `noren-temporary-${process.pid}-`));
  } catch (error) {
    throw fileError('write', `in ${parent}`, error);
  }
}

export function withTemporaryFolder(parent: string, work: (folder: string) => void): void {
  const folder = temporaryFolder(parent);
  try {
    work(folder);
  } finally {
    removeTree(folder);
  }
}
