import type { Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import { profileWords } from '../../../core/official/profiles/profiles.ts';
import { dataHome } from '../../paths.ts';
import { hasUserProfile, loadProfile, profileNames, profilesFolder } from '../../profiles/load.ts';
import { note, printJson, printTable, write } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('[NAME|FILE]', 'a profile to check and print as JSON')
    .option('--json', 'print one JSON object a line')
    .addHelpText(
      'after',
      `
A profile is the word lists for one kind of business. Give --profile a JSON file, or
the name of one in ${profilesFolder(dataHome())}

Example:
  noren profiles restaurant > bakery.json`,
    )
    .action(async (name: string | undefined, { json }: { json?: boolean }) => {
      if (name !== undefined) return write(`${JSON.stringify(loadProfile(name), null, json ? 0 : 2)}\n`);
      const summaries = profileNames().flatMap(summarise);
      if (json) for (const summary of summaries) await printJson(summary);
      else {
        const rows = summaries.map((each) => [
          each.name,
          each.source,
          each.titleWords,
          each.languages.join(' '),
        ]);
        await printTable([['Profile', 'Source', 'Title words', 'Languages'], ...rows]);
      }
    });
}

/** A broken file is reported, and does not hide the other profiles. */
function summarise(
  name: string,
): { name: string; source: string; titleWords: number; languages: string[] }[] {
  try {
    const profile = loadProfile(name);
    const source = hasUserProfile(name, dataHome()) ? 'yours' : 'built in';
    return [
      {
        name,
        source,
        titleWords: profileWords(profile, 'title').length,
        languages: Object.keys(profile.words),
      },
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    note(error.message);
    return [];
  }
}
