import { foldWords } from '../../profiles/word-finder.ts';
import { isArticle } from './genre.ts';
import { isCommonplace } from './named-businesses.ts';
import type { PageScan } from './scan.ts';

const WORD = String.raw`\p{Lu}[\p{L}\p{M}'’&-]*`;
const JOINER = '(?:&|de|des|du|del|della|di|do|da|la|le|am|an der|zum|zur|of|on|the|by|at) ';
/** Spares most letters the Unicode classes, which are slow to ask. */
const MAY_START = '(?![ -@a-z])';
/** A few capitalised words, or a run of kanji and katakana: how a name looks in running text. */
const PROPER_NAME = new RegExp(
  String.raw`${MAY_START}(?:(?<![\p{sc=Latin}\d])${WORD}(?: (?:${JOINER}){0,2}${WORD}){1,6}|[\p{sc=Han}\p{sc=Katakana}ー・]{3,})`,
  'gu',
);
/** The capital of a sentence's first word ("Ask the Larch Inn"), and an ending ("Işık Otel'de"). */
const AROUND_NAME =
  /^\p{Lu}\p{Ll}+ (?:(?:at|by|of) )?the |^(?:At|In|From|Visit|Das|Im|Ins|Unser|Here at) |['’]\p{Ll}{1,4}$/gu;
const LONGEST_NAME = 60;
const MOST_MENTIONS = 4;

export interface Mentions {
  /** The businesses of the profile's kind that the text names, the most often named first. */
  businesses: string[];
  /** Words of the text that the site's host runs together: "Larch Inn" on `larchinn.example`. */
  inHost: string[];
}

export function findMentions(scan: PageScan): Mentions {
  const { page, title, headlines, description, content, body, address, read } = scan;
  // A headline may have capitals on all its words, and a post's sidebar names other posts' hotels.
  const shown = isArticle(scan)
    ? [headlines.reduce((rest, headline) => rest.replace(headline.text, ''), content.text)]
    : [title.text, body.text];
  const text = [...shown, description.text, ...page.imageAlts.slice(0, 20)].join('\n');
  const counts = new Map<string, number>();
  for (const run of text.match(PROPER_NAME) ?? []) {
    const name = run.replace(AROUND_NAME, '');
    if (name.length <= LONGEST_NAME) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const names = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const hostLabels = [address.subdomain, address.domain].map(lettersOf).filter(({ length }) => length > 5);
  const folded = hostLabels.length > 0 ? lettersOf(names.join(' ')) : '';
  const labels = hostLabels.filter((label) => folded.includes(label));
  return {
    businesses: names
      .filter((name) => read(name).namesBusiness && !isCommonplace(read(name)))
      .slice(0, MOST_MENTIONS),
    // "Larch" in "Larch Hotels" is a chain, and none of its hotels.
    inHost: names
      .filter((name) => labels.length > 0 && !read(name).has('plural'))
      .flatMap((name) => labels.flatMap((label) => wordsSpelling(label, name)))
      .slice(0, 1),
  };
}

export const lettersOf = (text: string): string => foldWords(text).replace(/[^\p{L}\p{N}]+/gu, '');

function wordsSpelling(label: string, name: string): string[] {
  if (name.length < label.length || !lettersOf(name).includes(label)) return [];
  const words = name.split(' ');
  const runs = words.flatMap((_, from) =>
    words.slice(from).map((__, more) => words.slice(from, from + more + 1).join(' ')),
  );
  return runs.filter((run) => lettersOf(run) === label);
}
