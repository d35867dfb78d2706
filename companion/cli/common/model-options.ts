import { InvalidArgumentError, Option, type Command } from 'commander';
import { PRESETS, type SettingChanges } from '../../../core/learn/presets.ts';
import {
  PRESET_NAMES,
  WORD_TYPES,
  type ModelSettings,
  type PresetName,
} from '../../../core/protocol/model.ts';
import { findDefinition } from '../../models/definitions.ts';
import type { Database } from '../../store/database.ts';
import { wholeNumber } from './options.ts';

/** A weight of null takes the tag out. */
type TagChange = { selector: string; weight: number | null };

export interface SettingOptions extends Partial<Omit<ModelSettings, 'tags'>> {
  preset?: PresetName;
  tag?: TagChange[];
}

export const INPUTS_HELP = `
A FILE is one of:
  JSON Lines   lines of {label, html or text or path, url?, title?}; - is standard input
  CSV          columns label, and text, html, path or url
  a URL list   one address a line; the file's name is the class
  bookmarks    a browser's HTML export; a folder is a class
  a folder     HTML and text files; a subfolder is a class`;

export function addSettingOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--preset <name>', 'start from these settings; "paper" is the published method').choices(
        PRESET_NAMES,
      ),
    )
    .addOption(new Option('--learner <name>', 'a linear SVM, or Naive Bayes').choices(['linear', 'bayes']))
    .option(
      '--url-weight <weight>',
      'of a word in the address; body text weighs 1, and 0 leaves them out',
      amount,
    )
    .option(
      '--tag <selector=weight>',
      'weigh title, meta or a CSS selector; "off" drops it (may repeat)',
      tagChange,
    )
    .option('--min-length <letters>', 'leave out shorter roots', wholeNumber(1))
    .option('--min-count <count>', 'leave out rarer roots', wholeNumber(1))
    .option('--word-types <types>', `"all", or some of ${WORD_TYPES.join(',')}`, wordTypes)
    .option('--self-teach', 'let every crawl learn from the pages that it classifies with confidence')
    .option('--no-self-teach', 'learn so only in "crawl --learn"');
}

export function settingChangesOf(db: Database, model: string, options: SettingOptions): SettingChanges {
  const { preset, learner, urlWeight, minLength, minCount, selfTeach, tag = [] } = options;
  const start = preset ? PRESETS[preset] : (findDefinition(db, model)?.settings ?? PRESETS.default);
  const weights = new Map([...start.tags, ...tag].map(({ selector, weight }) => [selector, weight]));
  const tags = [...weights].flatMap(([selector, weight]) => (weight === null ? [] : [{ selector, weight }]));
  return {
    preset,
    settings: { learner, urlWeight, tags, minLength, minCount, wordTypes: options.wordTypes, selfTeach },
  };
}

/** An option parser for numbers that are not negative. */
export function amount(text: string): number {
  if (/^\d{1,9}(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a number, 0 or more.');
}

function tagChange(text: string, earlier: TagChange[] = []): TagChange[] {
  const [, selector, weight = ''] = /^\s*(\S.*?)\s*=\s*([^=\]]+)$/.exec(text) ?? [];
  if (!selector) throw new InvalidArgumentError('Expected SELECTOR=WEIGHT, such as h1=8 or .summary=5.');
  return [...earlier, { selector, weight: weight === 'off' ? null : amount(weight) }];
}

function wordTypes(text: string): ModelSettings['wordTypes'] {
  if (text === 'all') return [];
  return text.split(',').map((name) => {
    const type = WORD_TYPES.find((known) => known === name.trim());
    if (!type) throw new InvalidArgumentError(`Expected "all", or some of ${WORD_TYPES.join(',')}.`);
    return type;
  });
}
