import { foldWidth } from '../../page/fold.ts';

/** What people type in a cell that they mean to leave empty. */
const NOTHING = /^([-–—―ー－.?/\s]*|n\/?[ac]|#n\/a|nan|\\n|null|none|no|unknown|yok|なし|無し?|不明|없음)$/i;

export const isFilled = (cell: string | undefined): cell is string => !!cell && !NOTHING.test(cell);

/** Without terminal escapes, control characters and line breaks. */
export const oneLine = (text: string): string =>
  text
    .replace(/\p{Cc}\[[\d;]*m|[\u200b\u2060\ufeff]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

const DEGREES =
  /^([NSEW])? ?([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?) ?(?:[°º度] ?(?:(\d+(?:\.\d+)?) ?['′分] ?(?:(\d+(?:\.\d+)?) ?(?:["秒]|['′]{2}))?)?)? ?([NSEW])?$/i;

/** Reads `42.86`, `42,86` and `42°51'36"N`. NaN for anything else. */
export function degreesIn(cell: string): number {
  const text = foldWidth(cell.replace('º', '°')).trim().replace(',', '.').replace('−', '-');
  const [, before, whole, minutes = 0, seconds = 0, after] = DEGREES.exec(text) ?? [];
  const size = Math.abs(Number(whole)) + Number(minutes) / 60 + Number(seconds) / 3600;
  return /[-SW]/i.test(`${whole?.[0]}${before ?? ''}${after ?? ''}`) ? -size : size;
}

/** Latitude and longitude in one cell: `42.86, 140.7`, or `POINT (140.7 42.86)` with the longitude first. */
export function degreePairIn(cell: string): [lat: number, lon: number] {
  const isLonFirst = /point|polygon|coordinates/i.test(cell);
  const parts = cell.includes('°')
    ? cell.split(/(?<=[NS])[\s,;]+/)
    : (cell.match(cell.includes('.') ? /-?\d+\.\d+/g : /-?\d+(?:,\d+)?/g) ?? []);
  const [first = NaN, second = NaN] = parts.slice(0, 2).map(degreesIn);
  return isLonFirst ? [second, first] : [first, second];
}

/** Whether a status says that the business has closed. */
export const saysClosed = (cell: string): boolean =>
  /^(permanently[ _])?closed|^(ferm[eé]e?|baja|cerrado|cessat[ao]|geschlossen|kapal[ıi])$|廃業|廃止|閉[業館店]|폐업|歇業/i.test(
    cell,
  );
