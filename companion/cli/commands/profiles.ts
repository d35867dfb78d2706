import type { Command } from 'commander';

import { dataHome } from '../../paths.ts';
import { listProfiles, loadProfile, profilesFolder } from '../../models/load-profiles.ts';
import { note, printJson, printTable } from '../common/output.ts';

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
      if (name !== undefined) return printJson(loadProfile(name), json ? 0 : 2);
      const { profiles, problems } = listProfiles(dataHome());
      problems.forEach(note);
      const summaries = profiles.map(({ profile, own }) => ({
        name: profile.name,
        source: own ? 'yours' : 'built in',
        languages: Object.keys(profile.words),
      }));
      if (json) for (const summary of summaries) await printJson(summary);
      else
        await printTable([
          ['Profile', 'Source', 'Languages'],
          ...summaries.map((each) => [each.name, each.source, each.languages.join(' ')]),
        ]);
    });
}
