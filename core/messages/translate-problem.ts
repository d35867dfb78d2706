import * as english from './en/problems.ts';
import * as translated from './problems.ts';
import { currentLocale } from './translator.ts';

interface Known {
  pattern: RegExp;
  translate(values: Record<string, string>, locale: string): string;
}

/** Longer texts are someone's data rather than a sentence of Noren's. */
const LONGEST = 2000;
const CLAUSE_START = String.raw`(?<=^|[.:;] |\()`;
const CLAUSE_END = String.raw`(?=$|[.:;)](?:[ .]|$)| \()`;

function patternOf(message: string): RegExp {
  const body = message.split(/\{(\w+)\}/).map((part, at, parts) => {
    if (at % 2 === 0) return part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    if (part === 'cause') return '(?<cause>.+)';
    // A value that opens its clause must not swallow the clauses before it.
    return `(?<${part}>${at === 1 && parts[0] === '' ? '(?:(?![.:;] ).)' : '.'}+?)`;
  });
  return new RegExp(CLAUSE_START + body.join('') + (message.endsWith('.') ? '(?= |$)' : CLAUSE_END));
}

const fixedLength = (message: string): number => message.replace(/\{\w+\}/g, '').length;

/** The longest first, so that "it answered 404: check its address" is not taken for "it answered {status}". */
function listKnown(): Known[] {
  const tables = translated as Record<string, (key: string, values: object, locale: string) => string>;
  return Object.entries(english)
    .flatMap(([table, messages]) => Object.entries(messages).map(([key, text]) => ({ table, key, text })))
    .sort((a, b) => fixedLength(b.text) - fixedLength(a.text))
    .map(({ table, key, text }) => ({
      pattern: patternOf(text),
      translate: (values, locale) => tables[table]?.(key, values, locale) ?? text,
    }));
}

let known: Known[] | undefined;

/**
 * Puts each clause that `english.ts` wrote into the user's language, and leaves the rest, such as a library's own words.
 * It reads the English back, so it also serves messages that were stored by the command line, or long ago.
 */
export function translateProblem(text: string, locale = currentLocale()): string {
  if (locale === 'en' || text.length > LONGEST) return text;
  known ??= listKnown();
  const [first] = known
    .flatMap(({ pattern, translate }) => {
      const match = pattern.exec(text);
      return match ? { match, translate } : [];
    })
    .sort((a, b) => a.match.index - b.match.index);
  if (!first) return text;
  const { match, translate } = first;
  const values = { ...match.groups, cause: translateProblem(match.groups?.cause ?? '', locale) };
  const rest = text.slice(match.index + match[0].length);
  const [gap = ''] = /^[ .:;()]*/.exec(rest) ?? [];
  return (
    text.slice(0, match.index) +
    translate(values, locale) +
    gap +
    translateProblem(rest.slice(gap.length), locale)
  );
}
