import type { Command } from 'commander';
import { stopCompanion } from '../../daemon/client.ts';
import { thisMachine } from '../../install/machine.ts';
import { removeNativeHost } from '../../install/native-host.ts';
import { removeData } from '../../install/remove-data.ts';
import { removeService } from '../../install/service.ts';
import { printLine } from '../common/output.ts';

export function define(command: Command): void {
  command
    .option('--delete-data', 'also delete pages, directory, labels, models and profiles')
    .action(async ({ deleteData }: { deleteData?: boolean }) => {
      const machine = thisMachine();
      const home = machine.dataHome;
      if (await removeService(machine)) await printLine('Removed the service.');
      const browsers = removeNativeHost(machine);
      if (browsers.length > 0) await printLine(`Unregistered from: ${browsers.join(', ')}`);
      if (await stopCompanion(home)) await printLine('Stopped the companion.');
      if (deleteData) removeData(home);
      await printLine(
        deleteData ? `Deleted the data in ${home}.` : `Kept the data in ${home}; --delete-data deletes it.`,
      );
      await printLine(
        "Left to do: remove the extension on the browser's extensions page, then `npm uninstall -g noren`.",
      );
    });
}
