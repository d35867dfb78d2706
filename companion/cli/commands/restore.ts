import { resolve } from 'node:path';
import type { Command } from 'commander';
import { callCompanion, findCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { restoreHome } from '../../store/restore.ts';
import { printLine } from '../common/output.ts';

export function define(command: Command): void {
  command.argument('<file>', 'a file written by `noren backup`').action(async (backup: string) => {
    const [home, file] = [dataHome(), resolve(backup)];
    if (findCompanion(home)) await callCompanion(home, 'data/restore', { file });
    else restoreHome(home, file);
    await printLine(`Restored ${file}. Any data that it replaced is kept in ${home} as replaced-DATE.db.`);
  });
}
