import { remember } from '../remember.ts';
import { WORD_ROLES, type Profile, type WordRole } from '../protocol/profile.ts';
import { profileWords } from './profiles.ts';
import { foldWords, wordFinder, type WordFinder, type WordMatch } from './word-finder.ts';
import { cues, type Cue } from './cues.ts';

export type Role = WordRole | Cue | 'brand';

/** A text with the profile's words and the cues that are in it. */
export class Phrase {
  /** The listed words that it holds, with repeats. Most link texts hold none. */
  readonly #words: Map<Role, string[]> | undefined;
  #namesBusiness: boolean | undefined;

  constructor(
    readonly text: string,
    readonly folded: string,
    readonly matches: WordMatch<Role>[],
  ) {
    if (matches.length === 0) return;
    this.#words = new Map();
    for (const { role, word } of matches) {
      const words = this.#words.get(role);
      if (words) words.push(word);
      else this.#words.set(role, [word]);
    }
  }

  /** This phrase and another on the next line, without reading either again. */
  followedBy(next: Phrase): Phrase {
    const by = this.folded.length + 1;
    const shifted = next.matches.map((match) => ({ ...match, start: match.start + by, end: match.end + by }));
    return new Phrase(`${this.text}\n${next.text}`, `${this.folded}\n${next.folded}`, [
      ...this.matches,
      ...shifted,
    ]);
  }

  has(...roles: Role[]): boolean {
    for (const role of roles) if (this.#words?.has(role)) return true;
    return false;
  }

  /** Whether the first word is one, whatever bullet stands before it. */
  startsWith(role: Role): boolean {
    const first = this.folded.search(/[\p{L}\p{N}]/u);
    return this.matches.some((match) => match.role === role && match.start === first);
  }

  count(role: Role): number {
    return this.#words?.get(role)?.length ?? 0;
  }

  distinct(role: Role): number {
    return new Set(this.#words?.get(role)).size;
  }

  /** The folded text, with a space for each word of these roles. */
  apartFrom(...roles: Role[]): string {
    let rest = '';
    let from = 0;
    for (const { role, start, end } of this.matches) {
      if (!roles.includes(role)) continue;
      rest += `${this.folded.slice(from, Math.max(from, start))} `;
      from = Math.max(from, end);
    }
    return rest + this.folded.slice(from);
  }

  /** The letters and digits that no word of these roles covers. */
  without(...roles: Role[]): string {
    return this.apartFrom(...roles).replace(/[^\p{L}\p{N}]+/gu, '');
  }

  /** Has a title word that is not part of a longer term, as in "pet hotel" or 旅館組合. */
  get namesBusiness(): boolean {
    return (this.#namesBusiness ??= this.matches.some(
      (match) => match.role === 'brand' || (match.role === 'title' && !this.isInsideAnother(match)),
    ));
  }

  private isInsideAnother({ start, end }: WordMatch<Role>): boolean {
    return this.matches.some(
      (outer) =>
        (outer.role === 'business' || outer.role === 'plural' || outer.role === 'market') &&
        outer.start <= start &&
        outer.end >= end &&
        outer.end - outer.start > end - start,
    );
  }
}

export type PhraseReader = (text: string) => Phrase;

const readers = {
  japanese: new WeakMap<Profile, PhraseReader>(),
  other: new WeakMap<Profile, PhraseReader>(),
};
/** A site's menu is on each of its pages. */
const PHRASES_KEPT = 3000;

/** A Japanese page is read without the Chinese words: 酒店 is a hotel in one and a liquor shop in the other. */
export function phraseReader(profile: Profile, isJapanese: boolean): PhraseReader {
  const cache = isJapanese ? readers.japanese : readers.other;
  let reader = cache.get(profile);
  if (!reader) {
    const find = buildFinder(
      profile,
      Object.keys(profile.words).filter((code) => !isJapanese || code !== 'zh'),
    );
    reader = remember((text) => {
      const folded = foldWords(text);
      return new Phrase(text, folded, find(folded));
    }, PHRASES_KEPT);
    cache.set(profile, reader);
  }
  return reader;
}

function buildFinder(profile: Profile, languages: string[]): WordFinder<Role> {
  const own = WORD_ROLES.filter((role) => role !== 'search').map((role): [Role, string[]] => [
    role,
    profileWords(profile, role, languages),
  ]);
  const isOwn = ownWordTest(own, profile);
  // Opening hours speak against a lodging, but not against a dentist.
  const general = cues
    .filter(([cue]) => (cue !== 'counter' && cue !== 'lookAlike') || profile.name === 'lodging')
    .map(([cue, words]): [Role, string[]] => [
      cue,
      cue === 'business' ? words.filter((word) => !isOwn(word)) : words,
    ]);
  return wordFinder([...own, ['brand', profile.brands], ...general]);
}

/** Whether a word for a kind of business means the profile's own kind, and so does not count against it. */
function ownWordTest(own: [Role, string[]][], profile: Profile): (listed: string) => boolean {
  const findOwn = wordFinder(own);
  const names = foldWords(profileWords(profile, 'title').join('\n'));
  return (listed) => {
    const word = foldWords(listed.replace(/\*$/, ''));
    const inside = findOwn(word);
    if (inside.some(({ start, end }) => end - start === word.length)) return true;
    // The built-in list was written against lodging: "pet hotel" is there because it is no hotel.
    if (profile.name === 'lodging') return false;
    // 歯科 is a part of a dentist's 歯科医院, and "car rental" holds a rental firm's "rental".
    return inside.some(({ role }) => role === 'title') || wordFinder([['cue', [listed]]])(names).length > 0;
  };
}
