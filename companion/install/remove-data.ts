import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeLeftovers, removeTree } from '../inputs/temporary.ts';

const OWN_FILES =
  /^(?:(?:noren|replaced-[\w-]+)\.db(?:-wal|-shm|\.partial)?|companion\.(?:json|lock)|logs|profiles|uploads)$/;

/** Deletes only what Noren made, because `NOREN_HOME` may name a folder that holds other things. */
export function removeData(home: string): void {
  if (!existsSync(home)) return;
  removeLeftovers(home);
  for (const name of readdirSync(home)) {
    if (OWN_FILES.test(name)) removeTree(join(home, name));
  }
  if (readdirSync(home).length === 0) removeTree(home);
}
