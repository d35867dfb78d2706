import { distinct, present } from '../../lists.ts';
import { countryNamed } from '../../page/country.ts';
import { foldToAscii } from '../../page/fold.ts';
import { countryOfNumber } from '../../page/phones/read-number.ts';
import { meansFaxOnly } from '../../page/phones/labels.ts';
import type { Field } from '../../protocol/columns.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import { positionOf } from '../../sources/common/box.ts';
import { phonesIn, websiteIn } from '../../sources/common/fields.ts';
import { degreePairIn, degreesIn, isFilled, oneLine, saysClosed } from '../columns/cells.ts';
import { cellFor, type Column } from '../columns/choose.ts';
import { filledCount, type Remark, type Row } from '../formats/table.ts';

type Known = Pick<
  SourceRecord,
  'name' | 'aliases' | 'phones' | 'address' | 'country' | 'position' | 'website'
>;
type Report = (code: Remark['code'], text?: string) => void;
type CellsOf = (field: Field) => string[];

/** The first cell of a comment or a code fence. */
const NOTE = /^(#\s|```|※|\/\/)/;
const TOTAL = /^((grand |sub)?total|(genel )?toplam|summe|[合小総]?計|합계)[\s:：\d]*$/i;
const LONGEST_CELL = 2000;

/** Null for a row that is no establishment. Whatever is not taken is reported. */
export function readRow(
  row: Row,
  columns: Column[],
  fileCountry: string | null,
  report: Report,
): Known | null {
  const cells = new Map<Field, string[]>();
  columns.forEach(({ field }, at) => {
    const cell = cellFor(row, at, field)?.slice(0, LONGEST_CELL);
    if (field && isFilled(cell)) cells.set(field, [...(cells.get(field) ?? []), cell]);
  });
  const cellsOf: CellsOf = (field) => cells.get(field) ?? [];
  const [name = null, ...aliases] = distinct([...cellsOf('name'), ...cellsOf('alias')].map(oneLine));
  const first = row.cells.find(Boolean) ?? '';
  const skip = (code: Remark['code']): null => (report(code, name ?? first), null);
  if (NOTE.test(first) || TOTAL.test(first) || TOTAL.test(name ?? '')) return skip('note');
  if (cellsOf('closed').some(saysClosed)) return skip('closed');
  if (filledCount(row.cells.slice(columns.length)) > 0) report('extraCells');

  const country = countryNamed(cellsOf('country')[0] ?? '') ?? fileCountry;
  const phones = distinct(cellsOf('phone').flatMap((cell) => phonesOf(cell, country, report)));
  const website = websiteOf(cellsOf('website'), row.links?.[columns.findIndex(isName)], report);
  if (!name && !website && phones.length === 0) return skip('nothingKnown');
  if (!name && columns.some(isName)) report('nameless', website ?? phones[0]);
  return {
    name,
    aliases,
    phones,
    address: addressOf(cellsOf),
    country: (phones[0] && countryOfNumber(phones[0])) || country,
    position: positionIn(cellsOf, report),
    website,
  };
}

const isName = ({ field }: Column): boolean => field === 'name';

function phonesOf(cell: string, country: string | null, report: Report): string[] {
  const isRounded = /\dE\+?\d/i.test(cell);
  const phones = isRounded ? [] : phonesIn([cell.replace(/^(\d+)[.,]0+$/, '$1')], country);
  if (phones.length === 0 && !meansFaxOnly(cell))
    report(isRounded ? 'phoneRounded' : country ? 'phone' : 'phoneCountry', cell);
  return phones;
}

/** Many workbooks have no column for the site, and link the name to it. */
function websiteOf(cells: string[], nameLink: string | undefined, report: Report): string | null {
  const urls = cells.map((cell) => websiteIn(cell) ?? void report('website', cell));
  return present(urls)[0] ?? websiteIn(nameLink);
}

function positionIn(cellsOf: CellsOf, report: Report): Position | null {
  const apart = [...cellsOf('lat').slice(0, 1), ...cellsOf('lon').slice(0, 1)];
  const [together] = cellsOf('position');
  if (apart.length === 0 && !together) return null;
  const [lat, lon] = apart.length < 2 && together ? degreePairIn(together) : apart.map(degreesIn);
  const text = apart.join(', ') || together;
  if (lat === 0 && lon === 0) return (report('positionZero'), null);
  const position = positionOf(lat, lon);
  if (position) return position;
  const swapped = positionOf(lon, lat);
  report(swapped ? 'positionSwapped' : 'position', text);
  return swapped;
}

/** With a space around each Latin word and number, so that "OR" is not found in "Portland". */
const wordsOf = (text: string): string =>
  (foldToAscii(text).match(/[a-z]+|\d+|\p{L}/gu) ?? []).map((word) => ` ${word} `).join('');

/** Joins the parts in the order of their script. A part that the street's cell already holds is not repeated. */
function addressOf(cellsOf: CellsOf): string | null {
  const lines = distinct(cellsOf('address').map(oneLine)).join(' ');
  const lacking = (field: Field, within: string): string => {
    const part = oneLine(cellsOf(field).join(' '));
    return wordsOf(within).includes(wordsOf(part)) ? '' : part;
  };
  const [number, town] = [lacking('number', lines), lacking('town', lines)];
  const region = lacking('region', `${lines} ${town}`);
  const whole = region + town + lines + number;
  if (/\p{sc=Han}/u.test(whole)) return whole;
  const join = (parts: string[], between = ' '): string => parts.filter(Boolean).join(between);
  if (/\p{sc=Hangul}/u.test(whole)) return join([region, town, lines, number]);
  // With no street before it, a postal code would be taken for a house number.
  const postcode = lines && lacking('postcode', lines);
  // "Portland, OR 97201", but "75018 Paris".
  const locality = /^[A-Z]{2,3}$/.test(region)
    ? [town, join([region, postcode])]
    : [join([postcode, town]), region];
  return whole ? join([join([lines, number]), ...locality], ', ') : null;
}
