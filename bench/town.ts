import { Command, Option } from 'commander';
import { wholeNumber } from '../companion/cli/common/options.ts';
import { note, printLine, printTable } from '../companion/cli/common/output.ts';
import { messageOf } from '../core/errors.ts';
import { generateTown } from './town/generate.ts';
import { explainMisses, measureTable } from './town/report.ts';
import { METHODS, runMethod, type Method, type Run } from './town/run.ts';
import type { Country, Town } from './town/truth.ts';

const TUNING_SEEDS = [1, 2, 3];
/** Never look at these towns' misses while changing the product: they would stop being unseen. */
const REPORTING_SEEDS = [9005, 9006, 9007];
const COUNTRIES: Country[] = ['JP', 'TR'];

const options = new Command('bench:town')
  .description('Generates towns, builds their directories with each method, and scores them.')
  .option('--tuning', 'use the tuning seeds instead of the reporting seeds')
  .option('--seed <N>', 'use this seed alone', wholeNumber(0))
  .addOption(new Option('--country <CC>', 'one country alone').choices(COUNTRIES))
  .addOption(
    new Option('--method <M>', 'one method alone; crawl starts at the tourist board').choices(METHODS),
  )
  .option('--pages <N>', 'the size of a town', wholeNumber(1, 3000), 2500)
  .option('--explain', 'list each miss with its case')
  .option('--keep', 'leave each data folder, and print its path')
  .parse()
  .opts<{
    tuning?: true;
    seed?: number;
    country?: Country;
    method?: Method;
    pages: number;
    explain?: true;
    keep?: true;
  }>();

async function runTown(town: Town, seed: number): Promise<Run[]> {
  const runs: Run[] = [];
  for (const method of options.method ? [options.method] : METHODS) {
    const label = `${town.country} seed ${seed}, ${town.pages.size} pages, ${method}`;
    try {
      const run = await runMethod(town, method, options.keep);
      note(`${label}: ${run.seconds.toFixed(1)} s${options.keep ? `, kept in ${run.home}` : ''}`);
      if (options.explain) for (const line of [label, ...explainMisses(run)]) await printLine(line);
      runs.push(run);
    } catch (error) {
      note(`${label} failed, and is left out of the table. ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  return runs;
}

const seeds = options.seed === undefined ? (options.tuning ? TUNING_SEEDS : REPORTING_SEEDS) : [options.seed];
for (const country of options.country ? [options.country] : COUNTRIES) {
  const runs: Run[] = [];
  for (const seed of seeds) runs.push(...(await runTown(generateTown(seed, country, options.pages), seed)));
  if (runs.length === 0) continue;
  await printLine(`\n${country}, seeds ${seeds.join(', ')}`);
  await printTable(measureTable(runs));
}
