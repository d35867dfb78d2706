import type { Command } from 'commander';
import * as v from 'valibot';
import { UserError } from '../../../core/errors.ts';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from '../../../core/protocol/settings.ts';
import { readSettings, updateSettings } from '../../store/meta.ts';
import { printJson, printTable } from '../common/output.ts';
import { withDatabase } from '../common/run.ts';

export function define(command: Command): void {
  command
    .argument('[NAME=VALUE...]', 'settings to change; "off" turns a source off, "default" resets')
    .option('--json', 'print one JSON object')
    .action((pairs: string[], options: { json?: boolean }) =>
      withDatabase(async (db) => {
        const changes: Partial<Settings> = Object.assign({}, ...pairs.map(parseChange));
        const settings = pairs.length > 0 ? updateSettings(db, changes) : readSettings(db);
        if (options.json) await printJson(settings);
        else await printTable(Object.entries(settings).map(([name, value]) => [name, value ?? 'off']));
      }),
    );
}

function parseChange(pair: string): Partial<Settings> {
  const [, name = '', text = ''] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
  if (!Object.hasOwn(DEFAULT_SETTINGS, name)) {
    throw new UserError(
      `"${pair}" is not NAME=VALUE with one of: ${Object.keys(DEFAULT_SETTINGS).join(', ')}`,
    );
  }
  const standard = DEFAULT_SETTINGS[name as keyof Settings];
  const typed = typeof standard === 'number' && text !== '' ? Number(text) : text;
  const value = text === 'default' ? standard : text === 'off' ? null : typed;
  const parsed = v.safeParse(v.partial(SettingsSchema), { [name]: value });
  if (!parsed.success) throw new UserError(`${name} cannot be "${text}". ${parsed.issues[0].message}`);
  return parsed.output;
}
