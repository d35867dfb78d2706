import { once } from 'node:events';
import type { Command } from 'commander';
import { serveDemoTown } from '../../demo/server.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printJson, printTable } from '../common/output.ts';
import { interruptSignal } from '../common/run.ts';

export function define(command: Command): void {
  command
    .option('--port <N>', 'the loopback port; 0 takes any free one', wholeNumber(0, 65535), 8136)
    .option('--json', "print the town's addresses as one JSON object")
    .addHelpText(
      'after',
      '\nThe town is served on *.localhost until Ctrl-C. Its welcome page says what to try.',
    )
    .action(async (options: { port: number; json?: boolean }) => {
      const interrupted = once(interruptSignal(), 'abort');
      const town = await serveDemoTown(options.port);
      if (options.json) await printJson(town.urls);
      else await printTable(Object.entries(town.urls));
      note(`Open ${town.urls.welcome} in a browser, or run: noren crawl ${town.urls.board}`);
      note('Ctrl-C stops the town.');
      await interrupted;
      await town.close();
    });
}
