import { lodging } from './lodging.ts';
import type { Profile, WordRole } from '../protocol/profile.ts';
import { restaurant } from './restaurant.ts';
import { foldWords, wordFinder, type WordFinder } from './word-finder.ts';

export type { Profile };

export const lodgingProfile = lodging;
export const builtInProfiles: Profile[] = [lodging, restaurant];

/** A profile's words of one role, in the given languages or in all. */
export function profileWords(profile: Profile, role: WordRole, languages?: string[]): string[] {
  const chosen = languages ?? Object.keys(profile.words);
  return [...new Set(chosen.flatMap((language) => profile.words[language]?.[role] ?? []))];
}

const languageOfCountry = new Map(
  Object.entries({
    ja: 'JP',
    tr: 'TR',
    zh: 'CN TW HK MO',
    ko: 'KR',
    es: 'ES MX AR CL CO PE EC BO UY PY VE CR PA GT HN NI SV DO CU',
    de: 'DE AT CH LI',
    fr: 'FR BE LU MC MA TN SN',
    it: 'IT SM',
    pt: 'PT BR AO MZ CV',
    nl: 'NL',
    pl: 'PL',
    cs: 'CZ SK',
    ro: 'RO MD',
    hr: 'HR BA ME RS',
    hu: 'HU',
    sv: 'SE',
    el: 'GR CY',
    ru: 'RU BY KZ',
    bg: 'BG',
    id: 'ID',
    vi: 'VN',
    th: 'TH',
    ar: 'AE SA EG JO OM QA',
  }).flatMap(([language, countries]) => countries.split(' ').map((country) => [country, language] as const)),
);

/** The words to search a country with: in its language, else in English, else all that the profile has. */
export function searchWords(profile: Profile, country: string): string[] {
  const choices = [[languageOfCountry.get(country.toUpperCase()) ?? 'en'], ['en'], undefined];
  const lists = choices.flatMap((languages) => [
    profileWords(profile, 'search', languages),
    profileWords(profile, 'title', languages),
  ]);
  return lists.find((words) => words.length > 0) ?? [];
}

/** The lists for the published method: the paper's own in Japan, the profile's elsewhere. */
export function paperWords(profile: Profile, country: string): { search: string[]; title: string[] } {
  if (profile.paper && country.toUpperCase() === 'JP') return profile.paper;
  return { search: searchWords(profile, country), title: profileWords(profile, 'title') };
}

const finders = new WeakMap<Profile, WordFinder<WordRole>>();

/** Whether the text has one of the profile's words, by default one that names such a business. */
export function hasProfileWord(
  text: string,
  profile: Profile,
  roles: WordRole[] = ['title', 'plural'],
): boolean {
  let find = finders.get(profile);
  if (!find) {
    const lists = Object.values(profile.words).flatMap((words) => Object.entries(words));
    finders.set(profile, (find = wordFinder(lists as [WordRole, string[]][])));
  }
  return find(foldWords(text)).some((match) => roles.includes(match.role));
}
