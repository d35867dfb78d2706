import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '../inputs/temporary.ts';
import { removeDataFiles } from '../store/erase.ts';

const COMPANION_FILES = /^(?:noren\.db(?:-wal|-shm)?|companion\.(?:json|lock))$/;

/** The folder itself goes only if nothing else is in it. */
export function removeData(home: string): void {
  if (!existsSync(home)) return;
  removeDataFiles(home);
  for (const name of readdirSync(home)) if (COMPANION_FILES.test(name)) removeTree(join(home, name));
  if (readdirSync(home).length === 0) removeTree(home);
}
