import * as v from 'valibot';

export const PROFILE_VERSION = 1;

const NOT_A_WORD = 'Expected a word of 1 to 60 characters, on one line';
const wordList = v.optional(
  v.array(
    v.pipe(
      v.string(),
      v.trim(),
      v.regex(/[\p{L}\p{N}]/u, NOT_A_WORD),
      v.regex(/^\P{Cc}{1,60}$/u, NOT_A_WORD),
    ),
  ),
  () => [],
);

/** Case, width and accents do not matter. Outside `search` and `title`, a last `*` stands for any ending. */
const ProfileWordsSchema = v.strictObject({
  /** Sent to a search engine with the area code. */
  search: wordList,
  /** What such a business calls itself: hotel, inn. */
  title: wordList,
  /** What a page about many of them is called: hotels, where to stay. */
  plural: wordList,
  /** What its pages talk about: breakfast, guests. */
  topic: wordList,
  /** What hardly anyone else says: check-in, per night. */
  hallmarks: wordList,
  /** What its own site's menu offers: rooms, rates. */
  sections: wordList,
  /** How it speaks of itself: our rooms. */
  voice: wordList,
});

const matching = (pattern: RegExp, message: string): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(pattern, message));

const categoryList = v.array(matching(/^[a-z\d_']+$/, 'Expected an Overture category such as "hotel"'));

/** Which of Overture's places count. The names of its old `categories` and its new `taxonomy` may be mixed. */
export const OvertureCategoriesSchema = v.strictObject({
  /** A place counts when its main category is one of these, or lies under one. */
  categories: categoryList,
  /** Main categories that say too little: the place also needs a title word, or a second category that counts. */
  vague: v.optional(categoryList),
  /** A vague place that also has one of these is something else, such as a block of flats. */
  unlike: v.optional(categoryList),
});

export const ProfileSchema = v.strictObject({
  version: v.optional(v.literal(PROFILE_VERSION), PROFILE_VERSION),
  name: matching(/^[\p{L}\p{N}][\p{L}\p{N} _-]{0,59}$/u, 'Expected letters, digits, spaces, "-" or "_"'),
  /** By language code. */
  words: v.record(matching(/^[a-z]{2,3}$/, 'Expected a language code such as "en"'), ProfileWordsSchema),
  /** Chains' names, which mark a business as a title word does. */
  brands: wordList,
  schemaTypes: v.optional(v.array(matching(/^\w+$/, 'Expected a schema.org type such as "Hotel"')), () => []),
  /** OpenStreetMap values by key. */
  osmTags: v.optional(
    v.record(
      matching(/^[\w:]+$/, 'Expected an OpenStreetMap key such as "tourism"'),
      v.array(matching(/^[\w-]+$/, 'Expected an OpenStreetMap value such as "hotel"')),
    ),
    () => ({}),
  ),
  wikidataClasses: v.optional(v.array(matching(/^Q\d+$/, 'Expected an item such as "Q27686"')), () => []),
  /** Without it, Overture is not asked. */
  overture: v.optional(OvertureCategoriesSchema),
  /** The lists for the published method, where they differ from `words`. */
  paper: v.optional(v.strictObject({ search: wordList, title: wordList })),
});

export type Profile = v.InferOutput<typeof ProfileSchema>;
export type ProfileWords = v.InferOutput<typeof ProfileWordsSchema>;
export type WordRole = keyof ProfileWords;

export const WORD_ROLES = Object.keys(ProfileWordsSchema.entries) as WordRole[];

/** Built-in lists are written as text with commas, which reads better than a column of strings. */
export const commaList = (text: string): string[] =>
  text.split(/\s*,\s*/).flatMap((word) => word.trim() || []);

export function wordsFromText(lists: Record<WordRole, string>): ProfileWords {
  return Object.fromEntries(WORD_ROLES.map((role) => [role, commaList(lists[role])])) as ProfileWords;
}
