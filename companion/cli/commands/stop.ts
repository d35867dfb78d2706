import type { Command } from 'commander';
import { stopCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { printLine } from '../common/output.ts';

export function define(command: Command): void {
  command.action(async () => {
    const wasRunning = await stopCompanion(dataHome());
    await printLine(
      wasRunning ? 'Stopped. Its crawls go on when it starts again.' : 'The companion was not running.',
    );
  });
}
