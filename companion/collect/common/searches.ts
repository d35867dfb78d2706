import { paperWords, searchWords, type Profile } from '../../../core/profiles/profiles.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import { languageOf, searchedForm } from '../../../core/sources/common/area-codes.ts';
import type { Plan } from './plan.ts';

export interface Search {
  words: string;
  limit: number;
  /** Asked as well when the first has more results than the limit. */
  narrower?: Search;
}

/** The published method's t. */
export const PAPER_TOP = 200;

const LIMIT = { region: 300, town: 200, number: 50, name: 30 };
const FULL_WIDTH_LANGUAGES = ['ja', 'zh', 'ko'];
const MOST_TOWNS = 12;
/** How many of the search words go with the rarer spellings of an area code, and with an exchange. */
const CHIEF_WORDS = 4;
const LODGINGS_TO_SEARCH_AN_EXCHANGE = 3;

/** For a place typed with no country. */
const COUNTRY_BY_LETTERS: [RegExp, string][] = [
  [/\p{sc=Hangul}/u, 'KR'],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, 'JP'],
  [/[ğışİĞŞ]/, 'TR'],
];

const fullWidth = (text: string): string =>
  text.replace(/[\d-]/g, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));

function combine(starts: string[], words: string[], limit: number): Search[] {
  return words.flatMap((word) => starts.map((start) => ({ words: `${start} ${word}`.trim(), limit })));
}

function wordsOf({ country, placeName }: Plan, profile: Profile): string[] {
  const guessed = COUNTRY_BY_LETTERS.find(([letters]) => letters.test(placeName ?? ''))?.[1];
  return searchWords(profile, country ?? guessed ?? '');
}

/** The area code, in ASCII and in full-width digits, with each search word. */
export function paperSearches({ areaCodes, country, paper }: Plan, profile: Profile): Search[] {
  const codes = [...new Set(areaCodes.map(({ area }) => area))].flatMap((area) => [area, fullWidth(area)]);
  return combine(
    codes,
    paper.searchWords ?? paperWords(profile, country ?? '').search,
    paper.top ?? PAPER_TOP,
  );
}

export function regionSearches(plan: Plan, profile: Profile): Search[] {
  const words = wordsOf(plan, profile);
  const chief = words.slice(0, CHIEF_WORDS);
  const codes = plan.areaCodes.map(({ national }) => national);
  const wide = FULL_WIDTH_LANGUAGES.includes(languageOf(plan.country)) ? codes.map(fullWidth) : [];
  const others = plan.areaCodes.flatMap(({ area, international }) => [area, international]);
  const places = [plan.placeName, plan.place?.names[0]].flatMap((name) => name ?? []);
  return [
    ...combine([...places, ...codes, ...wide], words, LIMIT.region),
    ...combine(others, chief, LIMIT.region),
    // A lodging's page need not have any of the words.
    ...combine([...codes, ...wide], [''], LIMIT.region),
  ];
}

/** Search engines no longer tell who links to a page, but those who do tend to print its number. */
export const numberSearches = (phones: Iterable<string>): Search[] =>
  [...phones].map((phone) => ({ words: searchedForm(phone), limit: LIMIT.number }));

function nameSearch(name: string, town: string | undefined, limit = LIMIT.name): Search {
  return { words: name, limit, narrower: town ? { words: `${name} ${town}`, limit } : undefined };
}

/** Engines give only their top results, so a crowded area code is asked about exchange by exchange. */
function busyExchanges(establishments: Establishment[]): string[] {
  const exchanges = establishments.flatMap(({ phones: [phone] }) =>
    phone ? (/^\d+\D\d+(?=\D)/.exec(searchedForm(phone))?.[0] ?? []) : [],
  );
  const countOf = (exchange: string): number => exchanges.filter((other) => other === exchange).length;
  return [...new Set(exchanges)].filter((exchange) => countOf(exchange) >= LODGINGS_TO_SEARCH_AN_EXCHANGE);
}

/** The towns find lodgings that print no local number; the numbers and names find sites and who links to them. */
export function followUpSearches(
  plan: Plan,
  profile: Profile,
  found: { establishments: Establishment[]; numbers: Iterable<string>; towns: string[] },
): Search[] {
  const { establishments, numbers, towns } = found;
  const words = wordsOf(plan, profile);
  const townIn = (address: string | null): string | undefined =>
    towns.find((town) => address?.includes(town)) ?? towns[0];
  return [
    ...combine(towns.slice(0, MOST_TOWNS), [...words, ''], LIMIT.town),
    ...establishments.flatMap(({ name, address }) => (name ? nameSearch(name, townIn(address)) : [])),
    ...numberSearches(new Set([...establishments.flatMap(({ phones }) => phones), ...numbers])),
    ...combine(busyExchanges(establishments), words.slice(0, CHIEF_WORDS), LIMIT.town),
  ];
}
