import { Option, type Command } from 'commander';
import { UserError } from '../../../core/errors.ts';
import type { Correction, Establishment } from '../../../core/protocol/establishment.ts';
import { correctEstablishment, undoCorrection } from '../../directory/corrections.ts';
import { findOneEstablishment } from '../../directory/queries.ts';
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
        const { id } = findOneEstablishment(db, wanted);
        const entry = options.undo ? undoCorrection(db, id) : correctEstablishment(db, id, correction);
        if (!entry) note('The entry rested on the correction alone, and is gone with it.');
        else await (options.json ? printJson(entry) : printEntry(entry));
      }),
    );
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

function printEntry({
  id,
  name,
  phones,
  address,
  officialUrl,
  confirmed,
  correction,
}: Establishment): Promise<void> {
  return printTable([
    ['id', correction?.hidden ? `${id} (hidden)` : id],
    ['name', name ?? ''],
    ['phones', phones.join(', ')],
    ['address', address ?? ''],
    ['site', officialUrl ? `${officialUrl} (${confirmed ? 'confirmed' : 'likely'})` : 'none'],
  ]);
}
