import type { Command } from 'commander';
import { findCompanion } from '../../daemon/client.ts';
import { thisMachine } from '../../install/machine.ts';
import { installService, planFor, removeService, serviceState } from '../../install/service.ts';
import { note, printLine, printTable } from '../common/output.ts';

export function define(command: Command): void {
  const machine = thisMachine();
  command
    .command('install')
    .description('start the companion now and at every login')
    .option('--dry-run', 'print the service file, and change nothing')
    .action(async (options: { dryRun?: boolean }) => {
      if (options.dryRun) {
        note(`${planFor(machine).file} would hold:`);
        return printLine(planFor(machine).content.trim());
      }
      const { manager, file } = await installService(machine);
      await printLine(`${manager} now runs the companion, and starts it at login (${file}).`);
    });
  command
    .command('status')
    .description('show whether the service is installed and running')
    .action(() =>
      printTable([
        ['Service', serviceState(machine).detail],
        ['Companion', findCompanion(machine.dataHome) ? 'running' : 'not running'],
      ]),
    );
  command
    .command('uninstall')
    .description('stop the service and remove it')
    .action(async () =>
      printLine((await removeService(machine)) ? 'Removed the service.' : 'No service was installed.'),
    );
}
