import { countryNamed } from '../../page/country.ts';
import { foldToAscii } from '../../page/fold.ts';
import { parsePhones } from '../../page/phones/phones.ts';
import { foldPhoneText } from '../../page/phones/read-number.ts';
import { hasProfileWord, type Profile } from '../../profiles/profiles.ts';
import type { Field } from '../../protocol/columns.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { domainOf } from '../../sites/site.ts';
import { websiteIn } from '../../sources/common/fields.ts';
import { degreePairIn, degreesIn, saysClosed } from './cells.ts';

export interface Setting {
  profile: Profile;
  country: string | null;
}

/** From 0 to 1: how well a column's filled cells suit a field. */
type Fit = (cells: string[], setting: Setting) => number;

const share = (cells: string[], test: (cell: string) => unknown): number =>
  cells.filter(test).length / cells.length;
const variety = (values: string[]): number => new Set(values).size / (values.length || 1);

const isUrl = (cell: string): boolean => /^(https?:\/\/|www\.)\S+$|\w@\w+\./i.test(cell);
const isText = (cell: string): boolean => /\p{L}/u.test(cell) && !isUrl(cell) && cell.length < 200;
const text: Fit = (cells) => share(cells, isText);
const inDegrees: Fit = (cells) => share(cells, (cell) => Math.abs(degreesIn(cell)) <= 180);

/** Serial numbers such as `H-0042` have letters too. */
const isWords = (cell: string): boolean => isText(cell) && !/^[a-z\d_/-]*\d{2}[a-z\d_/-]*$/i.test(cell);
export const tradeShare: Fit = (cells, { profile }) => share(cells, (cell) => hasProfileWord(cell, profile));
const name: Fit = (cells, setting) =>
  share(cells, isWords) * (0.2 + variety(cells) * (0.5 + 0.3 * tradeShare(cells, setting)));

/** A column of a register's own pages, or of social ones, has one domain. Own sites have many. */
const website: Fit = (cells, { profile }) => {
  const urls = cells.flatMap((cell) => websiteIn(cell) ?? []);
  const own = urls.filter((url) => [null, 'chain'].includes(knownHostKind(url, profile.name)));
  return (urls.length / cells.length) * (0.4 + (0.6 * new Set(own.map(domainOf)).size) / (urls.length || 1));
};

/** For a column whose heading names the field. It tells the better of two, and rules out the absurd. */
export const FITS: Record<Field, Fit> = {
  name,
  alias: name,
  website,
  phone: (cells) => share(cells, (cell) => /(\d\D{0,3}){6}|\dE\+?\d/i.test(foldPhoneText(cell))),
  address: (cells) => share(cells, isText) * (0.5 + 0.5 * variety(cells)),
  number: (cells) => share(cells, (cell) => /^\p{N}/u.test(cell) && cell.length < 12),
  postcode: (cells) => share(cells, (cell) => /\p{N}/u.test(cell) && cell.length < 12),
  town: text,
  region: text,
  country: (cells) => share(cells, countryNamed),
  lat: inDegrees,
  lon: inDegrees,
  position: (cells) => share(cells, (cell) => degreePairIn(cell).every((each) => Math.abs(each) <= 180)),
  closed: (cells) => Number(cells.some(saysClosed)),
};

const STREET =
  /\b(st|street|rd|road|ave?|avenue|lane|rue|bd|calle|carrer|via|rua|ul|mah|cad|sok|jl)\b|(strasse|str|weg|straat|laan|gatan?|vej|katu|utca)\b|[市区町村路街]|[로길] ?\d|ул\./;

const preciseDegrees =
  (most: number): Fit =>
  (cells) =>
    share(cells, (cell) => /[.,]\d{4}/.test(cell) && Math.abs(degreesIn(cell)) <= most);

/** For a column whose heading says nothing: from `SURE` up, its cells alone show the field. */
export const SIGNS: [Field, Fit][] = [
  [
    'website',
    (cells, setting) =>
      share(cells, (cell) => /^\S+\.[a-z]{2}\S*$/i.test(cell) && !/\.(jpe?g|png|gif|pdf)$/i.test(cell)) *
      website(cells, setting),
  ],
  [
    'phone',
    // A bare run of digits may be a licence number that happens to be a valid phone.
    (cells, { country }) =>
      share(cells, (cell) => /^[+0(]|\d[ -]\d/.test(cell) && parsePhones(cell, country).length > 0),
  ],
  ['position', (cells) => share(cells, (cell) => /^(SRID=\d+;)?POINT ?\(/i.test(cell))],
  ['lat', preciseDegrees(90)],
  ['lon', preciseDegrees(180)],
  ['address', (cells) => share(cells, (cell) => /\p{N}/u.test(cell) && STREET.test(foldToAscii(cell)))],
  ['name', name],
];

export const SURE = 0.6;
