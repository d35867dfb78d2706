import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import type { WordSample } from '../../../core/profiles/propose.ts';
import { withProposals } from '../../../core/profiles/with-proposals.ts';
import { readBatch } from '../../check/read-batch.ts';
import { dataHome } from '../../paths.ts';
import { loadProfile } from '../../models/load-profiles.ts';
import { saveProfile } from '../../models/save-profile.ts';
import { DEFAULT_PROPOSALS, labelledSample, proposalsFrom, storedSamples } from '../../learn/word-samples.ts';
import { wholeNumber } from '../common/options.ts';
import { note, printJson, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  profile: string;
  top: number;
  write?: string | true;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[FILE]', 'lines of {"label": "official" or "other", "path" or "html", "url"}, to use as well')
    .option('--profile <name or file>', 'the profile to find words for', 'lodging')
    .option('--top <n>', 'the most words of each kind and language', wholeNumber(1), DEFAULT_PROPOSALS)
    .option('--write [file]', 'add the words to the profile, or write the result to this .json file')
    .option('--json', 'print one JSON object a word')
    .addHelpText(
      'after',
      '\nWords come from your labels and from confirmed entries. Read them before you use --write.',
    )
    .action(run);
}

async function run(file: string | undefined, options: Options): Promise<void> {
  if (typeof options.write === 'string' && !/\.json$/i.test(options.write)) {
    throw new UserError(
      `--write takes a .json file, not "${options.write}". Name the labelled pages before it`,
    );
  }
  const profile = loadProfile(options.profile);
  const fromFile = file === undefined ? [] : await fileSamples(file, profile);
  const samples = [...fromFile, ...(await withDatabase((db) => storedSamples(db, profile)))];
  const { words, businessSites, otherSites } = await proposalsFrom(profile, samples, options.top);
  if (businessSites === 0) {
    throw new UserError(
      'There is no confirmed entry and no page labelled official. Collect a region or label some pages first',
    );
  }
  note(`New words: ${words.length}. Businesses' sites: ${businessSites}. Other sites: ${otherSites}.`);
  if (otherSites === 0) note('Search words need sites about something else to compare with.');
  if (words.length === 0) return;
  if (options.json) for (const word of words) await printJson(word);
  else {
    const rows = words.map((each) => [each.word, each.role, each.language, each.sites, each.otherSites]);
    await printTable([['Word', 'For', 'Language', 'Sites', 'Other sites'], ...rows]);
  }
  if (options.write === undefined) return;
  const target = options.write === true ? options.profile : options.write;
  note(`Wrote ${saveProfile(withProposals(profile, words), target, dataHome())}`);
}

async function fileSamples(file: string, profile: Profile): Promise<WordSample[]> {
  const samples: WordSample[] = [];
  for await (const line of readBatch(file)) {
    if ('problem' in line) note(`${line.place}: ${line.problem}`);
    else samples.push(...labelledSample(line.page, line.label, profile));
  }
  return samples;
}
