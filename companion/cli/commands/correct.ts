import { Option, type Command } from 'commander';
import { isKnownThirdParty } from '../../../core/directory/choose/correction.ts';
import { UserError } from '../../../core/errors.ts';
import { parseTypedUrl } from '../../../core/page/url.ts';
import type { Correction, Establishment } from '../../../core/protocol/establishment.ts';
import { certaintyOf } from '../../../core/verdict/own-sites.ts';
import { correctEstablishment, undoCorrection } from '../../directory/corrections.ts';
import { findOneEstablishment } from '../../directory/queries.ts';
import { agrees } from '../common/ask.ts';
import { repeated } from '../common/options.ts';
import { note, printJson, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

interface Options {
  name?: string;
  phone?: string[];
  address?: string;
  site?: string | false;
  hide?: boolean;
  show?: boolean;
  undo?: boolean;
  yes?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<entry>', "the entry's id, or a name, phone or site that only it has")
    .option('--site <url>', 'its official site, which this confirms')
    .option('--no-site', 'it has no official site')
    .option('--name <name>', 'its name')
    .option('--phone <number>', 'its phone; repeat for several', repeated)
    .option('--address <address>', 'its address')
    .addOption(new Option('--hide', 'take it out of the directory').conflicts('show'))
    .option('--show', 'put a hidden entry back')
    .addOption(
      new Option('--undo', 'drop all corrections to it').conflicts([
        'site',
        'name',
        'phone',
        'address',
        'hide',
        'show',
      ]),
    )
    .option('--yes', "take the site even if it is known to be a third party's")
    .option('--json', 'print the entry as one JSON object')
    .addHelpText(
      'after',
      '\nA correction outlasts later crawls and collects.\n\nExample:\n  noren correct 0136-22-0142 --site inn.example',
    )
    .action((wanted: string, options: Options) =>
      withDatabase(async (db) => {
        const correction = correctionOf(options);
        if (!options.undo && Object.values(correction).every((value) => value === undefined)) {
          throw new UserError(
            'Say what to correct: --site, --no-site, --name, --phone, --address, --hide, --show or --undo.',
          );
        }
        const found = findOneEstablishment(db, wanted);
        const { id } = found;
        if (options.site && !options.yes) await askAboutSite(options.site, found);
        const entry = options.undo ? undoCorrection(db, id) : correctEstablishment(db, id, correction);
        if (!entry) note('The entry rested on the correction alone, and is gone with it.');
        else await (options.json ? printJson(entry) : printEntry(entry));
      }),
    );
}

async function askAboutSite(typed: string, entry: Establishment): Promise<void> {
  const url = parseTypedUrl(typed);
  if (!url || !isKnownThirdParty(url, entry)) return;
  const doubt = `${url} is known to be a third party's page, or to serve many lodgings.`;
  if (await agrees(`${doubt} Confirm it as the official site all the same?`)) return;
  throw new UserError(`${doubt} Nothing was changed. To confirm it all the same, add --yes.`);
}

function correctionOf({ name, phone, address, site, hide, show }: Options): Correction {
  return {
    name,
    phones: phone,
    address,
    officialUrl: site === false ? null : site,
    hidden: hide ?? (show && false),
  };
}

function printEntry(entry: Establishment): Promise<void> {
  const { id, name, phones, address, officialUrl, otherUrls = [], correction } = entry;
  return printTable([
    ['id', correction?.hidden ? `${id} (hidden)` : id],
    ['name', name ?? ''],
    ['phones', phones.join(', ')],
    ['address', address ?? ''],
    ['site', officialUrl ? `${officialUrl} (${certaintyOf(entry)})` : 'none'],
    ...otherUrls.map((url) => ['also', url]),
  ]);
}
