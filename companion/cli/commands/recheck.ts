import type { Command } from 'commander';
import { describeReason } from '../../../core/messages/describe-reason.ts';
import type { RenderMode } from '../../../core/protocol/crawl.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import { uncheckedEntries } from '../../collect/recheck-log.ts';
import { dueEntries } from '../../collect/recheck-task.ts';
import { entriesToRecheck } from '../../collect/recheck-choice.ts';
import { recheck, type Outcome } from '../../collect/recheck.ts';
import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';
import { renderOption, wholeNumber } from '../common/options.ts';
import { note, printJson, printLine, progress } from '../common/output.ts';
import { interruptSignal, withDatabase } from '../common/run.ts';

interface Options {
  region?: string;
  due?: boolean;
  unchecked?: boolean;
  delay?: number;
  render?: RenderMode;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[ID...]', 'the entries to check (default: all that have a site)')
    .option('--region <name>', 'only the entries of a region, an area code or a place')
    .option('--due', 'only the entries older than the recheckDays setting')
    .option('--unchecked', 'ask no site, and list the entries that could not be checked, with since when')
    .option('--delay <ms>', 'the gap between requests to a host', wholeNumber(0, 3_600_000))
    .addOption(renderOption())
    .option('--json', 'print one JSON object for each entry')
    .action((ids: string[], { region, due, unchecked, delay, render, json }: Options) =>
      withDatabase(async (db) => {
        const dueIds = due ? new Set(dueEntries(db, readSettings(db).recheckDays)) : null;
        const chosen = entriesToRecheck(db, ids.length > 0 ? { ids } : { region });
        const entries = chosen.filter(({ id }) => dueIds?.has(id) ?? true);
        if (unchecked) return printUnchecked(db, entries, json);
        const signal = interruptSignal();
        const onProgress = (checked: number): void =>
          progress(`${checked} of ${entries.length} sites checked`);
        const outcomes = await recheck(db, entries, { signal, delayMs: delay, render, onProgress });
        for (const outcome of outcomes) await (json ? printJson(resultOf(outcome)) : printChange(outcome));
        const changed = outcomes.filter(({ hasChanged }) => hasChanged).length;
        const unread = outcomes.filter(({ problem }) => problem).length;
        note(signal.aborted ? 'Interrupted.' : `${outcomes.length - unread} checked, ${changed} changed.`);
        if (unread > 0) note(`${unread} could not be checked; "noren recheck --unchecked" lists them.`);
        if (signal.aborted) process.exitCode = 130;
      }),
    );
}

async function printUnchecked(db: Database, chosen: Establishment[], json = false): Promise<void> {
  const ids = new Set(chosen.map(({ id }) => id));
  const entries = uncheckedEntries(db).entries.filter(({ id }) => ids.has(id));
  for (const entry of entries) {
    const { id, name, officialUrl, since, problem } = entry;
    const line = `${name ?? id}: ${officialUrl} could not be checked since ${since.slice(0, 10)}: ${problem}`;
    await (json ? printJson(entry) : printLine(line));
  }
  if (entries.length === 0) note('No site is waiting to be read.');
}

function changeOf({ before, after, hasChanged }: Outcome): string | null {
  if (!hasChanged) return null;
  const [newest] = after?.changes ?? [];
  if (newest && newest.at !== before.changes[0]?.at) return describeReason(newest.reason, 'en');
  if (!after?.officialUrl) return `${before.officialUrl} is no longer listed.`;
  return `${after.officialUrl} is now ${after.confirmed ? 'confirmed' : 'likely'}.`;
}

function resultOf(outcome: Outcome): object {
  const { before, after, problem } = outcome;
  const now = { officialUrl: after?.officialUrl ?? null, confirmed: after?.confirmed ?? false };
  return {
    id: before.id,
    name: before.name,
    previousUrl: before.officialUrl,
    ...now,
    change: changeOf(outcome),
    problem,
  };
}

async function printChange(outcome: Outcome): Promise<void> {
  const { before, problem } = outcome;
  const change = changeOf(outcome);
  if (change) await printLine(`${before.name ?? before.id}: ${change}`);
  else if (problem) note(`${before.name ?? before.id}: left as it was, since ${problem}`);
}
