import type { Command } from 'commander';
import { work } from '../../queue/work.ts';
import { wholeNumber } from '../common/options.ts';
import { note, progress } from '../common/output.ts';
import { interruptSignal } from '../common/run.ts';

export function define(command: Command): void {
  command
    .requiredOption('--queue <url>', 'the Redis address that the crawl uses (redis://HOST:PORT)')
    .option('--concurrency <n>', 'pages at a time', wholeNumber(1, 1024), 16)
    .action(async ({ queue, concurrency }: { queue: string; concurrency: number }) => {
      let requests = 0;
      const onVisit = (): void => progress(`Requests made: ${++requests}`);
      await work(queue, { concurrency, signal: interruptSignal(), onNotice: note, onVisit });
      note(`Stopped. Requests made: ${requests}`);
      // Requests that outlasted the grace period are taken over by other workers.
      process.exit(0);
    });
}
