import { UserError } from '../../errors.ts';
import { fileProblem } from '../../messages/english.ts';
import { FIELDS, type ColumnChoice, type Field } from '../../protocol/columns.ts';
import { sampleOf, type Row, type Table } from '../formats/table.ts';
import { isFilled } from './cells.ts';
import { FITS, SIGNS, SURE, tradeShare, type Setting } from './contents.ts';
import { foldHeading, meaningOf, stemOf, type Meaning } from './headings.ts';

export interface Column {
  /** Its number, as in `#3`, where the file gives no heading. */
  heading: string;
  /** Null for a column that was left. */
  field: Field | null;
  /** Its first filled cells. */
  examples: string[];
}

interface Candidate extends Column {
  meaning: Meaning | undefined;
  cells: string[];
  /** The share of rows that fill it. */
  fullness: number;
  isChosen: boolean;
}

const SAMPLE_ROWS = 2000;
const SAMPLE_CELLS = 60;
/** With so few cells, those that do not fit are faults to report, and no sign of another kind of column. */
const FEW_CELLS = 5;
const LEAST_FIT = 0.15;

/** What a cell gives for a field. A link cell shows "Website" or a name, and its address lies behind that. */
export const cellFor = ({ cells, links }: Row, at: number, field: Field | null): string | undefined =>
  (field === 'website' && links?.[at]) || cells[at];

/** Gives each field the column whose heading and cells suit it best. The user's choice comes first. */
export function chooseColumns(table: Table, setting: Setting, choice: ColumnChoice = {}): Column[] {
  const columns = candidatesOf(table);
  for (const field of FIELDS) {
    for (const wanted of choice[field] ?? []) Object.assign(find(columns, wanted), { field, isChosen: true });
  }
  const isOpen = (field: Field): boolean => !choice[field] && !columns.some((each) => each.field === field);
  for (const field of FIELDS) if (isOpen(field)) takeByHeading(columns, field, setting);
  for (const [field, sign] of SIGNS) {
    const hasPosition = ['lat', 'lon'].includes(field) && !isOpen('position');
    if (!isOpen(field) || hasPosition) continue;
    const free = columns.filter((each) => !each.field && each.cells.length > 0 && mayHold(each, field));
    const fits = free.filter(({ cells }) => sign(cells, setting) >= SURE);
    const best = field === 'name' ? likeliestName(fits, columns, setting) : fits[0];
    if (best) best.field = field;
  }
  dropHalves(columns);
  return columns.map(({ heading, field, examples }) => ({ heading, field, examples }));
}

function candidatesOf({ headings, rows }: Table): Candidate[] {
  const sample = sampleOf(rows, SAMPLE_ROWS);
  const width = headings.length || Math.max(0, ...sample.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, at) => {
    const heading = headings[at] ?? '';
    const meaning = meaningOf(heading);
    const filled = sample.map((row) => cellFor(row, at, meaning?.field ?? 'website')).filter(isFilled);
    return {
      heading: heading || `#${at + 1}`,
      field: null,
      examples: filled.slice(0, 3),
      meaning,
      cells: sampleOf(filled, SAMPLE_CELLS).map((cell) => cell.slice(0, 300)),
      fullness: filled.length / sample.length,
      isChosen: false,
    };
  });
}

function find(columns: Candidate[], wanted: string): Candidate {
  const folded = foldHeading(wanted);
  const column =
    (/^#?\d+$/.test(wanted) ? columns[Number(folded) - 1] : undefined) ??
    columns.find(({ heading }) => heading === wanted) ??
    columns.find(({ heading }) => foldHeading(heading) === folded);
  if (column) return column;
  throw new UserError(
    fileProblem('unknownColumn', { name: wanted, columns: columns.map(({ heading }) => heading).join(', ') }),
  );
}

function takeByHeading(columns: Candidate[], field: Field, setting: Setting): void {
  const scored = columns
    .filter((each) => !each.field && each.meaning?.field === field && each.cells.length > 0)
    .map((column) => ({
      column,
      weight: column.meaning?.weight ?? 0,
      fit: FITS[field](column.cells, setting),
    }))
    .filter(({ column, weight, fit }) => {
      const isTrusted = weight > 2 && column.cells.length < FEW_CELLS && field !== 'closed';
      return isTrusted || fit >= LEAST_FIT;
    })
    .map(({ column, weight, fit }) => ({ column, score: weight + 5 * fit + 2 * column.fullness }))
    .sort((a, b) => b.score - a.score);
  const best = scored[0]?.column;
  if (!best) return;
  // "Phone" and "Mobile" are both wanted, and "Address 2" goes on from "Address 1".
  const takesAll = field === 'phone' || field === 'alias';
  const goesOn = ({ heading, meaning }: Candidate, at: number): boolean =>
    (field === 'address' || (field === 'website' && at > columns.indexOf(best))) &&
    meaning?.field === field &&
    heading !== best.heading &&
    stemOf(heading) === stemOf(best.heading);
  for (const { column } of scored) if (column === best || takesAll) column.field = field;
  for (const column of columns.filter(goesOn)) column.field ??= field;
}

/** A table may give names only in a second language. */
const mayHold = ({ meaning }: Candidate, field: Field): boolean =>
  !meaning || (field === 'name' && meaning.field === 'alias');

/** Any text would pass for names, so it takes the trade's words or another known column to believe it. */
function likeliestName(fits: Candidate[], columns: Candidate[], setting: Setting): Candidate | undefined {
  const second = columns.find(({ field, isChosen }) => field === 'alias' && !isChosen);
  if (second) return second;
  const scoreOf = ({ cells, fullness }: Candidate): number => FITS.name(cells, setting) + fullness;
  const [best] = fits.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const isBacked = columns.some(({ field }) => field) || (best && tradeShare(best.cells, setting) >= 0.3);
  return isBacked ? best : undefined;
}

/** A latitude needs its longitude, and a house number or a postal code its street. */
function dropHalves(columns: Candidate[]): void {
  const needs: Partial<Record<Field, Field>> = {
    lat: 'lon',
    lon: 'lat',
    number: 'address',
    postcode: 'address',
  };
  for (const column of columns) {
    const other = column.field && needs[column.field];
    if (other && !column.isChosen && !columns.some(({ field }) => field === other)) column.field = null;
  }
}
