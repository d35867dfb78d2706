import type { Command } from 'commander';
import { configuredPort } from '../../daemon/port.ts';
import { AlreadyRunningError, startCompanion } from '../../daemon/start.ts';
import { dataHome } from '../../paths.ts';
import { newPairingCode, pairedBrowsers } from '../../store/pairings.ts';
import { wholeNumber } from '../common/options.ts';
import { note } from '../common/output.ts';
import { interruptSignal } from '../common/run.ts';

export function define(command: Command): void {
  command
    .option('--port <number>', 'port on 127.0.0.1 (default: NOREN_PORT, or 47821)', wholeNumber(0, 65535))
    .option('--unattended', 'for services: print no code, take any port if need be, and exit 0 if one runs')
    .action(async ({ port = configuredPort(), unattended }: { port?: number; unattended?: boolean }) => {
      const home = dataHome();
      const companion = await startCompanion(home, unattended ? [port, 0] : [port], interruptSignal()).catch(
        (error: unknown) => {
          if (unattended && error instanceof AlreadyRunningError) return null;
          throw error;
        },
      );
      if (!companion) return;
      const { db } = companion.daemon;
      note(`The companion listens on http://127.0.0.1:${companion.port}, with its data in ${home}`);
      if (!unattended && pairedBrowsers(db).length === 0) {
        note(
          `To pair a browser, paste this code in the extension's settings: ${newPairingCode(db, companion.port)}`,
        );
      }
      await companion.stopped;
      // Open connections to crawled hosts would keep the process alive for a while.
      process.exit(0);
    });
}
