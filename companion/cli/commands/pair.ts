import type { Command } from 'commander';
import { ensureCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { CODE_LIFE_MINUTES, newPairingCode, unpairAll } from '../../store/pairings.ts';
import { note, printLine } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function define(command: Command): void {
  command.option('--forget', 'unpair every browser instead').action((options: { forget?: boolean }) =>
    withDatabase(async (db) => {
      if (options.forget) return printLine(`Browsers unpaired: ${unpairAll(db)}`);
      const { port } = await ensureCompanion(dataHome());
      note(
        `Paste this code in the extension's settings. It works once, within ${CODE_LIFE_MINUTES} minutes.`,
      );
      await printLine(newPairingCode(db, port));
    }),
  );
}
