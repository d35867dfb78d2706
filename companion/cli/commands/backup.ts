import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { dataHome } from '../../paths.ts';
import { backUp } from '../../store/backup.ts';
import { databaseFile } from '../../store/open.ts';
import { printLine } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function define(command: Command): void {
  command
    .argument('[file]', 'a file, or a folder to put a dated file in', '.')
    .option('--force', 'replace the file if it exists')
    .action(async (target: string, options: { force?: boolean }) => {
      const isFolder = existsSync(target) && statSync(target).isDirectory();
      const dated = `noren-${new Date().toISOString().slice(0, 19).replaceAll(':', '-')}.db`;
      const file = resolve(isFolder ? join(target, dated) : target);
      if (file === databaseFile(dataHome())) throw new UserError(`${file} is the database itself.`);
      if (existsSync(file) && !options.force) throw new UserError(`${file} exists. --force replaces it.`);
      await withDatabase((db) => backUp(db, file));
      await printLine(file);
    });
}
