import { getCountries, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { UserError } from '../errors.ts';
import { collectProblem } from '../messages/english.ts';
import type { Page } from '../protocol/page.ts';
import { remember } from '../remember.ts';
import * as clues from './country-clues.ts';
import { foldToAscii } from './fold.ts';

/** An address outweighs the domain, which outweighs the language: sites are translated, addresses are not. */
const WEIGHT = {
  structured: 6,
  address: 4,
  ending: 4,
  script: 3.5,
  hint: 3,
  phone: 3,
  mention: 1.5,
  locale: 1,
  language: 1,
};

let countryByName: Map<string, string> | undefined;

/** The ISO code for a country's code or name, in English or its own language. */
export function countryNamed(name: string): string | null {
  if (isSupportedCountry(name.toUpperCase())) return name.toUpperCase();
  countryByName ??= listCountryNames();
  return countryByName.get(foldToAscii(name).trim()) ?? null;
}

/** For a country that the user typed. */
export function requireCountry(typed: string): string {
  const country = countryNamed(typed.trim());
  if (!country) throw new UserError(collectProblem('notACountry', { text: typed }));
  return country;
}

function listCountryNames(): Map<string, string> {
  const names = new Map(Object.entries(clues.OTHER_COUNTRY_NAMES));
  for (const language of ['en', 'ja', 'tr', 'de', 'fr', 'es', 'it', 'pt']) {
    const display = new Intl.DisplayNames(language, { type: 'region' });
    for (const country of getCountries()) names.set(foldToAscii(display.of(country) ?? country), country);
  }
  // Also places in the United States.
  for (const ambiguous of ['georgia', 'jersey']) names.delete(ambiguous);
  return names;
}

/** The country in which the page's national phone numbers are to be read. */
export function countryOf(page: Page, hint?: string | null): string | null {
  return likelyCountries(page, hint)[0] ?? null;
}

/** Every country that something on the page points to, likeliest first. */
export function likelyCountries(page: Page, hint?: string | null): string[] {
  const scores = new Map<string, number>();
  const vote = (countries: (string | null | undefined)[], weight: number): void => {
    const known = countries.filter((country): country is string => !!country && isSupportedCountry(country));
    for (const country of known) scores.set(country, (scores.get(country) ?? 0) + weight / known.length);
  };
  const addressLines = linesNearDigits(page);
  const addressText = addressLines.join(' ');
  const sample = `${page.title} ${page.lines.slice(0, 150).join(' ').slice(0, 3000)}`;

  vote(page.structured.slice(0, 20).map(structuredCountry), WEIGHT.structured);
  vote(
    clues.ADDRESS_SHAPES.map(([country, shape]) => (shape.test(addressText) ? country : null)),
    WEIGHT.address,
  );
  vote(addressLines.map(countryEndingLine), WEIGHT.address);
  vote(countriesMentioned(`${page.title}. ${page.meta.description ?? ''}. ${sample}`), WEIGHT.mention);
  vote([endingCountry(page.url)], WEIGHT.ending);
  vote([commonest(clues.SCRIPTS, sample, Math.max(1, sample.length / 100))], WEIGHT.script);
  vote([hint?.toUpperCase()], WEIGHT.hint);
  vote(dialledCountries(page, addressText), WEIGHT.phone);
  vote([localeCountry(page.lang || page.meta['og:locale'] || '')], WEIGHT.locale);
  vote([commonest(clues.LANGUAGE_WORDS, sample.slice(0, 1500), 2)], WEIGHT.language);
  return [...scores].sort((a, b) => b[1] - a[1]).map(([country]) => country);
}

/** Short lines with a digit in or beside them, from both ends of the page: where addresses stand. */
function linesNearDigits({ lines }: Page): string[] {
  const hasDigit = lines.map((line) => line.length < 300 && /[\d０-９]/.test(line));
  const near = lines.filter(
    (line, at) => hasDigit[at] || (line.length < 60 && (hasDigit[at - 1] || hasDigit[at + 1])),
  );
  return near.length > 100 ? [...near.slice(0, 50), ...near.slice(-50)] : near;
}

function structuredCountry({ values }: Page['structured'][number]): string | null {
  const name = values['address.addressCountry'] ?? values.addressCountry;
  return name ? countryNamed(name) : null;
}

function countryEndingLine(line: string): string | null {
  const name = /(?:,|\d| [-/]) ?(\p{Lu}[\p{L} ]{1,22}?)\.?(?:$|\t| [|·•]| Tel| Phone)/u.exec(line)?.[1];
  // Two capitals are more often a state or province.
  return name && (name.length > 2 || name === 'UK') ? countryNamed(name) : null;
}

function countriesMentioned(text: string): (string | null)[] {
  const names = text.match(/(?<=\bin |, )[A-Z][a-z]{3,}(?: [A-Z][a-z]+)?/g) ?? [];
  return names.slice(0, 30).map(countryNamed);
}

/** A last resort: every country that the text names, in order. */
export function countriesNamedIn({ title, lines }: Page): string[] {
  const names =
    `${title}. ${lines.join('. ').slice(0, 20_000)}`.match(
      /\b[A-Z][a-z]{3,}(?: Africa| Zealand| Lanka| Rica)?/g,
    ) ?? [];
  return [...new Set([...new Set(names)].flatMap((name) => countryNamed(name) ?? []))];
}

export function endingCountry(url: string): string | null {
  const ending = /^https?:\/\/[^/?]+\.([a-z]{2})(?:[:/?]|$)/.exec(url)?.[1];
  if (!ending || clues.GENERIC_ENDINGS.has(ending)) return null;
  return ending === 'uk' ? 'GB' : ending.toUpperCase();
}

function commonest(patterns: [string, RegExp][], text: string, least: number): string | null {
  const counts = patterns.map(([country, pattern]) => ({ country, count: text.match(pattern)?.length ?? 0 }));
  const best = counts.reduce((most, next) => (next.count > most.count ? next : most));
  return best.count >= least ? best.country : null;
}

function dialledCountries(page: Page, text: string): (string | undefined)[] {
  const written =
    `${page.telLinks.map((link) => link.number).join(';')};${text}`.match(/\+\d[\d ().-]{7,18}\d/g) ?? [];
  return [...new Set(written)].slice(0, 4).map((number) => parsePhoneNumberFromString(number)?.country);
}

const localeCountry = remember((tag): string | null => {
  try {
    return (tag && new Intl.Locale(tag.replace('_', '-')).maximize().region) || null;
  } catch {
    return null;
  }
}, 200);
