import { Option, type Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { requireCountry } from '../../../core/page/country.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import { SCOPES, SITEMAP_USES, type CrawlSettings, STRATEGIES } from '../../../core/protocol/crawl.ts';
import { createCrawl, type Seed } from '../../crawl/create.ts';
import { callCompanion, ensureCompanion } from '../../daemon/client.ts';
import { dataHome } from '../../paths.ts';
import { reportEnding, runInForeground } from '../common/crawl-report.ts';
import { renderOption, repeated, wholeNumber } from '../common/options.ts';
import { note, printJson, printLine } from '../common/output.ts';
import { bytes, minutes, seconds } from '../common/quantities.ts';
import { interruptSignal, withDatabase } from '../common/run.ts';

interface Options extends Partial<CrawlSettings> {
  seeds?: string[];
  host?: string[];
  delay?: number;
  maxTime?: number;
  every?: number;
  background?: boolean;
  json?: boolean;
}

const classList = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',')];

export function define(command: Command): void {
  command
    .argument('[URL...]', 'pages or sitemaps to start from')
    .option('--seeds <file>', 'also start from a URL list, CSV or bookmarks file; may repeat', repeated)
    .option('--background', 'hand the crawl to the companion, starting that if need be')
    .option('--every <time>', 'have the companion crawl again on a schedule, as in 12h or 7d', minutes)
    .option('--queue <url>', 'let "noren worker" processes fetch and read the pages (redis://...)')
    .addOption(renderOption())
    .option('--json', 'print the summary as one JSON object')
    .optionsGroup('Focus:')
    .option('--model <name>', 'classify pages with a trained model (default: look for lodging)')
    .option('--focus <classes>', "the model's classes to look for, with commas between", classList)
    .option('--learn', 'let the model learn from the pages that it classifies with confidence')
    .addOption(
      new Option('--strategy <name>', 'the order in which links are followed')
        .choices(STRATEGIES)
        .default('focused'),
    )
    .option('--profile <name>', 'the kind of business, by name or file (default: lodging)')
    .option('--country <code>', 'for phone numbers on pages that do not show their country', requireCountry)
    .optionsGroup('Scope:')
    .addOption(
      new Option('--scope <name>', "go anywhere, or stay on the seeds' sites or hosts")
        .choices(SCOPES)
        .default('web'),
    )
    .option('--host <name>', 'follow links only to this host and its subdomains; may repeat', repeated)
    .option(
      '--include <pattern>',
      'follow only URLs that hold this text, * being anything; may repeat',
      repeated,
    )
    .option('--exclude <pattern>', 'follow no URL that holds this text; may repeat', repeated)
    .addOption(
      new Option('--sitemaps <use>', 'read those that robots.txt names, also guess /sitemap.xml, or none')
        .choices(SITEMAP_USES)
        .default('named'),
    )
    .option('--max-pages <n>', 'end after this many pages', wholeNumber(1))
    .option('--max-depth <n>', 'follow at most this many links from a seed', wholeNumber(0))
    .option('--max-bytes <size>', 'end after this much HTML, as in 200MB', bytes)
    .option('--max-time <time>', 'end after this long, as in 90s or 2h', seconds)
    .option(
      '--pattern-budget <n>',
      'URLs of one pattern to take before it is a trap (default: 1000)',
      wholeNumber(200),
    )
    .optionsGroup('Politeness:')
    .option(
      '--delay <ms>',
      'the gap between requests to one host (default: the setting, 1000)',
      wholeNumber(0, 3_600_000),
    )
    .option(
      '--concurrency <n>',
      'requests at once, each to another host (default: the setting, 16; with a queue 256)',
      wholeNumber(1, 1024),
    )
    .addHelpText(
      'after',
      `
Examples:
  noren crawl https://tourism.example/ --country JP --max-pages 500
  noren crawl news.example --model topics --focus health,sport
  noren crawl inn.example --strategy breadth-first --scope site`,
    )
    .action(crawl);
}

async function gatherSeeds(typed: string[], files: string[]): Promise<Seed[]> {
  const urls = typed.flatMap((text) => parseTypedUrl(text) ?? []);
  const problems = typed
    .filter((text) => !parseTypedUrl(text))
    .map((text) => `"${text}" is not a web address`);
  for (const file of files) {
    const read = await (await import('../../inputs/records/seeds.ts')).readSeedFile(file);
    for (const url of read.urls) urls.push(url);
    read.problems.forEach((problem) => note(problem));
  }
  if (urls.length === 0) throw new UserError(problems[0] ?? 'give a URL to start from, or --seeds FILE');
  problems.forEach((problem) => note(problem));
  return urls.map((url) => ({ url }));
}

async function crawl(typed: string[], options: Options): Promise<void> {
  const { seeds: files = [], host, delay, maxTime, every, background, json, ...rest } = options;
  const settings = { ...rest, hosts: host, delayMs: delay, maxSeconds: maxTime, everyMinutes: every };
  const seeds = await gatherSeeds(typed, files);
  // A companion that starts later would find the new crawl interrupted, and resume it by itself.
  if (background) await ensureCompanion(dataHome());
  await withDatabase(async (db) => {
    const id = createCrawl(db, settings, { seeds });
    if (!background) return reportEnding(await runInForeground(db, id, interruptSignal()), json);
    const started = await callCompanion(dataHome(), 'crawls/resume', { id });
    await (json
      ? printJson(started)
      : printLine(`Crawl ${id} runs in the companion. "noren crawls show ${id}" follows it.`));
  });
}
