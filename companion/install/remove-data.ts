import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const OWN_FILES =
  /^(?:(?:noren|(?:replaced|restoring|erasing)-[\w-]+)\.db(?:-wal|-shm)?|companion\.(?:json|lock)|logs|profiles|uploads)$/;

/** Deletes only what Noren made, because `NOREN_HOME` may name a folder that holds other things. */
export function removeData(home: string): void {
  if (!existsSync(home)) return;
  for (const name of readdirSync(home)) {
    if (OWN_FILES.test(name)) rmSync(join(home, name), { recursive: true, force: true });
  }
  if (readdirSync(home).length === 0) rmdirSync(home);
}
