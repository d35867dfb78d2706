import { isatty } from 'node:tty';
import { InvalidArgumentError, type Command } from 'commander';
import { detectLanguage } from '../../../core/language/detect.ts';
import { LANGUAGE_CODES, loadLanguage } from '../../../core/language/languages.ts';
import { readTextFile } from '../../inputs/files.ts';
import { note, printJson, printTable } from '../common/output.ts';

interface Options {
  lang?: string;
  text?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[WORD...]', 'words to analyse (default: one a line from standard input)')
    .option(
      '--lang <code>',
      `${LANGUAGE_CODES.join(', ')} or any other code (default: detected)`,
      languageTag,
    )
    .option('--text', 'take the input as running text, and split it into words')
    .option('--json', 'print {word, root, type} for each word')
    .addHelpText(
      'after',
      `
Examples:
  noren analyze --lang tr kitabı burnu "Bodrum'da"
  noren analyze --lang tr --json < words.txt
  noren analyze --text 温泉旅館の宿`,
    )
    .action(analyze);
}

function languageTag(text: string): string {
  if (/^(?:generic|[a-z]{2,3}(?:[-_]\w+)*)$/i.test(text)) return text;
  throw new InvalidArgumentError('Expected a language code, such as tr, ja or en.');
}

async function analyze(typed: string[], { lang, text, json }: Options): Promise<void> {
  if (typed.length === 0 && isatty(0)) note('Type one word a line, and end with Ctrl-D.');
  const input = typed.length > 0 ? typed.join('\n') : readTextFile('-', 'words');
  const language = await loadLanguage(lang ?? detectLanguage(input));
  if (!lang) note(`Using the "${language.code}" add-on. --lang names another.`);
  else if (language.code === 'generic' && lang !== 'generic')
    note(`"${lang}" has no add-on, so words keep their endings.`);
  const lines = input.split(/[\r\n]+/).map((line) => line.trim());
  const words = text ? language.words(input) : lines.filter(Boolean);
  const rows = words.map((word) => ({ word, ...language.analyze(word) }));
  if (json) for (const row of rows) await printJson(row);
  else await printTable(rows.map(({ word, root, type }) => [word, root, type]));
}
