import type { Command } from 'commander';
import { thisMachine } from '../../install/machine.ts';
import { extensionFolder, installNativeHost } from '../../install/native-host.ts';
import { ensureHome } from '../../store/open.ts';
import { repeated } from '../common/options.ts';
import { printLine } from '../common/output.ts';

export function define(command: Command): void {
  command
    .option(
      '--user-data-dir <folder>',
      'also register with a Chromium profile kept there (may repeat)',
      repeated,
    )
    .action(async ({ userDataDir = [] }: { userDataDir?: string[] }) => {
      const machine = thisMachine();
      ensureHome(machine.dataHome);
      const browsers = installNativeHost(machine, userDataDir);
      await printLine(`${browsers.length > 0 ? `Registered with: ${browsers.join(', ')}` : 'No browser was found. Run this again when you have one.'}

Now load the extension. It then starts the companion and pairs by itself.

  Chrome, Chromium, Edge, Brave
    Open chrome://extensions, turn on Developer mode, choose "Load unpacked", and pick
    ${extensionFolder(machine, 'chromium')}

  Firefox (an unsigned add-on lasts until Firefox restarts)
    Open about:debugging#/runtime/this-firefox, choose "Load Temporary Add-on", and pick manifest.json in
    ${extensionFolder(machine, 'firefox')}

A snap or flatpak browser cannot start the companion: pair it with the code from \`noren pair\`.`);
    });
}
