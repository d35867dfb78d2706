import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { requireCountry } from '../../../core/page/country.ts';
import type { RenderMode } from '../../../core/protocol/crawl.ts';
import { DEFAULT_SETTINGS } from '../../../core/protocol/settings.ts';
import { createChecker, type Checker } from '../../check/checker.ts';
import { readBatch } from '../../check/read-batch.ts';
import { readTarget } from '../../check/read-target.ts';
import { headlineOf, problemAsJson, verdictAsJson, verdictAsRows } from '../../check/report.ts';
import { readEstablishment } from '../../directory/queries.ts';
import { dataHome } from '../../paths.ts';
import { loadProfile } from '../../models/load-profiles.ts';
import type { Database } from '../../store/database.ts';
import { isDirectoryUpgrading, readSettings } from '../../store/meta.ts';
import { databaseFile } from '../../store/open.ts';
import { renderOption } from '../common/options.ts';
import { note, printJson, printLine, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  url?: string;
  batch?: string;
  country?: string;
  profile: string;
  render?: RenderMode;
  json?: boolean;
}

const EXAMPLES = `
Nothing is stored. The directory and your labels are used if there are any.
The scripts of a saved page are never run.

Examples:
  noren check https://inn.example/
  noren check saved.html --url https://inn.example/ --json
  noren check --batch pages.jsonl --json`;

export function define(command: Command): void {
  command
    .argument('[URL|FILE]', 'a web address, a saved page, or - for standard input')
    .option('--url <address>', 'the address that a saved page came from')
    .option('--batch <file>', 'judge lines of {"path" or "html", "url"}, answering each in order')
    .option('--country <code>', 'the country of phone numbers, where a page does not show it')
    .option('--profile <name or file>', 'the kind of business', 'lodging')
    .addOption(renderOption())
    .option('--json', 'print one JSON object a page')
    .addHelpText('after', EXAMPLES)
    .action((target: string | undefined, options: Options) => {
      const hasDatabase = existsSync(databaseFile(dataHome()));
      return hasDatabase ? withDatabase((db) => run(target, options, db)) : run(target, options, null);
    });
}

async function run(target: string | undefined, options: Options, db: Database | null): Promise<void> {
  const country = options.country === undefined ? null : requireCountry(options.country);
  if (db && isDirectoryUpgrading(db)) (await import('../../directory/refresh.ts')).refreshDirectory(db);
  const check = createChecker(db, { profile: loadProfile(options.profile), country });
  if (options.batch !== undefined) {
    if (target || options.url)
      throw new UserError('--batch takes its pages and addresses from the file alone');
    return checkBatch(options.batch, check, options);
  }
  if (!target) throw new UserError('Name a web address or a file to check, or use --batch');
  const { contact, render } = db ? readSettings(db) : DEFAULT_SETTINGS;
  const page = await readTarget(target, options.url, {
    contact,
    render: options.render ?? render,
    onNotice: note,
  });
  const verdict = await check(page);
  if (options.json) return printJson(verdictAsJson(verdict, page.url || null));
  if (!page.url) note("The page's address is unknown. With --url the verdict is better founded.");
  const entry = db && verdict.establishmentId ? readEstablishment(db, verdict.establishmentId) : null;
  await printTable(verdictAsRows(verdict, entry));
}

async function checkBatch(file: string, check: Checker, { json }: Options): Promise<void> {
  let [judged, failed] = [0, 0];
  for await (const line of readBatch(file)) {
    if ('problem' in line) {
      failed += 1;
      note(`${line.place}: ${line.problem}`);
      await (json
        ? printJson(problemAsJson(line.problem, line.url))
        : printLine(`error\t\t${line.url ?? ''}`));
      continue;
    }
    judged += 1;
    const verdict = await check(line.page);
    if (json) await printJson(verdictAsJson(verdict, line.url));
    else await printLine([headlineOf(verdict), verdict.name ?? '', line.url ?? ''].join('\t'));
  }
  if (judged + failed === 0) note(`${file} is empty.`);
  if (judged === 0 && failed > 0)
    throw new UserError(`No line of ${file} is a page. Each line must be one JSON object`);
}
