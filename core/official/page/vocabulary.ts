import { WORD_ROLES, type Profile, type WordRole } from '../profiles/profile-schema.ts';
import { profileWords } from '../profiles/profiles.ts';
import { foldWords, wordFinder, type WordFinder, type WordMatch } from '../profiles/word-finder.ts';
import { cues, type Cue } from './cues.ts';

export type Role = WordRole | Cue;

/** A text with the profile's words and the cues that are in it. */
export class Phrase {
  readonly folded: string;
  readonly matches: WordMatch<Role>[];

  constructor(
    readonly text: string,
    find: WordFinder<Role>,
  ) {
    this.folded = foldWords(text);
    this.matches = find(this.folded);
  }

  has(...roles: Role[]): boolean {
    return this.matches.some((match) => roles.includes(match.role));
  }

  count(role: Role): number {
    return this.matches.reduce((sum, match) => sum + Number(match.role === role), 0);
  }

  distinct(role: Role): number {
    return new Set(this.matches.filter((match) => match.role === role).map((match) => match.word)).size;
  }

  /** The letters and digits that no word of these roles covers. */
  without(...roles: Role[]): string {
    let rest = '';
    let from = 0;
    for (const { role, start, end } of this.matches) {
      if (!roles.includes(role)) continue;
      rest += this.folded.slice(from, Math.max(from, start));
      from = Math.max(from, end);
    }
    return (rest + this.folded.slice(from)).replace(/[^\p{L}\p{N}]+/gu, '');
  }

  /** Has a title word that is not part of a longer term, as in "pet hotel" or 旅館組合. */
  get namesBusiness(): boolean {
    return this.matches.some((match) => match.role === 'title' && !this.isInsideAnother(match));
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

const finders = {
  japanese: new WeakMap<Profile, WordFinder<Role>>(),
  other: new WeakMap<Profile, WordFinder<Role>>(),
};

/** A Japanese page is read without the Chinese words: 酒店 is a hotel in one and a liquor shop in the other. */
export function phraseReader(profile: Profile, isJapanese: boolean): (text: string) => Phrase {
  const cache = isJapanese ? finders.japanese : finders.other;
  const languages = (): string[] => Object.keys(profile.words).filter((code) => !isJapanese || code !== 'zh');
  const find = cache.get(profile) ?? buildFinder(profile, languages());
  cache.set(profile, find);
  return (text) => new Phrase(text, find);
}

function buildFinder(profile: Profile, languages: string[]): WordFinder<Role> {
  const own = WORD_ROLES.filter((role) => role !== 'search').map((role): [Role, string[]] => [
    role,
    profileWords(profile, role, languages),
  ]);
  const findOwn = wordFinder(own);
  const isOwn = (word: string): boolean => {
    const folded = foldWords(word.replace(/\*$/, ''));
    return findOwn(folded).some(({ start, end }) => end - start === folded.length);
  };
  const general = cues.map(([cue, words]): [Role, string[]] => [
    cue,
    cue === 'business' || cue === 'counter' ? words.filter((word) => !isOwn(word)) : words,
  ]);
  return wordFinder([...own, ['title', profile.brands], ...general]);
}
