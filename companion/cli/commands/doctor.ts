import type { Command } from 'commander';
import { runChecks } from '../../install/checks.ts';
import { thisMachine } from '../../install/machine.ts';
import { printJson, printTable } from '../common/output.ts';

export function define(command: Command): void {
  command
    .option('--offline', 'do not ask the sources')
    .option('--json', 'print one JSON object a check')
    .action(async ({ offline = false, json }: { offline?: boolean; json?: boolean }) => {
      const checks = await runChecks(thisMachine(), { offline });
      if (json) for (const check of checks) await printJson(check);
      else await printTable(checks.map(({ state, name, detail }) => [state, name, detail]));
      if (checks.some(({ state }) => state === 'problem')) process.exitCode = 1;
    });
}
