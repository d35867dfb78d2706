import { parse } from 'tldts';
import { hostOf } from '../sites/known-hosts.ts';
import { commaList } from '../protocol/profile.ts';
import { foldWords, wordFinder } from '../profiles/word-finder.ts';
import { remember } from '../remember.ts';
import { looseSpelling, toHiragana, toRomaji } from './romaji.ts';

/** Words for a kind of business, by what they mean. `filler` says nothing of the kind or of the name. */
const kindWords = {
  hotel: 'hotel, otel, oteli, albergo, ホテル, ほてる, 酒店, 飯店, 호텔',
  pension: 'pension, pansiyon, pansiyonu, pensione, pensao, ペンション, ぺんしょん, 펜션',
  ryokan: 'ryokan, 旅館',
  minshuku: 'minshuku, 民宿, 민박',
  lodge: 'lodge, ロッジ, ロッヂ',
  hostel: 'hostel, youth hostel, ホステル, ユースホステル, 호스텔',
  guesthouse: 'guesthouse, guest house, konukevi, konuk evi, gastehaus, ゲストハウス, 게스트하우스',
  inn: 'inn, イン',
  motel: 'motel',
  apart: 'apart, aparthotel',
  cottage: 'cottage, コテージ',
  restaurant:
    'restaurant, restoran, restorani, restaurante, ristorante, lokanta, lokantasi, レストラン, 食堂',
  cafe: 'cafe, kafe, カフェ',
  filler: `the, and, ve, spa, resort, butik, boutique, b&b, bed and breakfast, bed & breakfast, ltd, llc, inc, gmbh,
    co., 株式会社, 有限会社, お宿, 御宿, 温泉宿, 温泉旅館`,
};

const findKinds = wordFinder(Object.entries(kindWords).map(([kind, words]) => [kind, commaList(words)]));

/** Words that tell a second house from the first of the same name. */
const findAnnexes = wordFinder([
  [
    'annex',
    commaList(`annex, annexe, east, west, north, south, ii, 2, 別館, 新館, 別邸, 別亭, 離れ, はなれ, アネックス, 2号館, 東館, 西館,
    ek bina, dependance, nebenhaus`),
  ],
]);

/** One page asks about the same few names many times. */
const NAMES_KEPT = 2000;

interface NameParts {
  /** The words that tell this name from others. */
  words: string[];
  kinds: string[];
  annexes: string;
}

const wordsOf = (text: string): string[] => text.replace(/'/g, '').match(/[\p{L}\p{N}]+/gu) ?? [];

export const partsOf = remember((name): NameParts => {
  const folded = foldWords(name);
  const matches = findKinds(folded);
  let rest = folded;
  for (const { start, end } of matches)
    rest = rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end);
  const words = wordsOf(rest);
  return {
    words: (words.length > 0 ? words : wordsOf(folded)).map(toHiragana),
    kinds: matches.map((match) => match.role).filter((kind) => kind !== 'filler'),
    annexes: findAnnexes(folded)
      .map(({ word }) => word)
      .join(),
  };
}, NAMES_KEPT);

/** A key to look a name up by. "Hotel Yuki" and "Pension Yuki" share one: `namesMatch` tells them apart. */
export const nameKey = (name: string): string => partsOf(name).words.join('');

/** Whether both names say what kind of business they are, and disagree. */
export function kindsDiffer(a: string, b: string): boolean {
  const [first, second] = [partsOf(a).kinds, partsOf(b).kinds];
  return first.length > 0 && second.length > 0 && !first.some((kind) => second.includes(kind));
}

export const annexDiffers = (a: string, b: string): boolean => partsOf(a).annexes !== partsOf(b).annexes;

/** Whether two spellings name the same business: "Işık Otel" and "HOTEL ISIK", "ペンションゆき" and "Pension Yuki". */
export function namesMatch(a: string, b: string): boolean {
  const [first, second] = [partsOf(a), partsOf(b)];
  if (kindsDiffer(a, b)) return false;
  const [one, other] = [first.words.join(''), second.words.join('')];
  if (one === '' || other === '') return false;
  if (one === other || first.words.toSorted().join('') === second.words.toSorted().join('')) return true;
  if (/[ぁ-ゔ]/.test(one) === /[ぁ-ゔ]/.test(other)) return false;
  return looseSpelling(toRomaji(one)) === looseSpelling(toRomaji(other));
}

/** Looser than `namesMatch`: one may add a town or a slogan. For names on one page, not across pages. */
export function namesOverlap(a: string, b: string): boolean {
  const [short = '', long = ''] = [a, b]
    .map((name) => toRomaji(nameKey(name)))
    .sort((x, y) => x.length - y.length);
  const isTelling = short.length >= (/^[a-z\d]*$/.test(short) ? 4 : 2);
  return (isTelling && looseSpelling(long).includes(looseSpelling(short))) || namesMatch(a, b);
}

/** How much of a name is spelled out in a part of an address, from 0 to 1. */
export function nameMatchesLabel(name: string, label: string): number {
  const letters = label.toLowerCase().replace(/[^a-z\d]/g, '');
  if (letters.length < 3) return 0;
  const spelled = looseSpelling(letters);
  const words = partsOf(name).words.flatMap((word) => toRomaji(word).match(/[a-z\d]{2,}/g) ?? []);
  const whole = words.join('');
  if (whole.length < 3) return 0;
  if (spelled.includes(looseSpelling(whole)) && (whole.length > 3 || letters.length < 14)) return 1;
  const found = words.filter((word) => word.length > 3 && spelled.includes(looseSpelling(word))).join('');
  const initials = wordsOf(foldWords(name)).reduce((text, word) => text + word[0], '');
  if (found === '') return initials.length >= 3 && letters.startsWith(initials) ? 0.6 : 0;
  return 0.9 * Math.max(found.length / whole.length, Math.min(1, found.length / letters.length));
}

const hostLabels = remember((host): string => {
  const { subdomain, domainWithoutSuffix } = parse(host);
  return `${subdomain ?? ''}.${domainWithoutSuffix ?? ''}`.replace(/^www\d?\./, '');
}, NAMES_KEPT);

/** How well an address fits a name, from 0 to 1. A portal puts names deeper in the path, which counts for nothing. */
export function nameMatchesUrl(name: string, url: string): number {
  const host = hostLabels(hostOf(url));
  const [, tilde, folder = ''] = /^\w+:\/\/[^/]+\/(~|%7e)?([^/?#.]+)(?:[/?#]|$)/i.exec(url) ?? [];
  return Math.max(nameMatchesLabel(name, host), nameMatchesLabel(name, folder) * (tilde ? 1 : 0.6));
}
