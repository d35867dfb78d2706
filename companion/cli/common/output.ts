import { once } from 'node:events';

/** Text from pages must not be able to drive the terminal. */
// oxlint-disable-next-line no-control-regex
const printable = (text: string): string => text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, ' ');

/** Writes to stdout, waiting when the reader is slow so that long output does not pile up in memory. */
export async function write(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

export const printLine = (line = ''): Promise<void> => write(`${printable(line)}\n`);

export const printJson = (value: unknown): Promise<void> => write(`${JSON.stringify(value)}\n`);

const wideCharacter = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
const columnsOf = (text: string): number => text.length + (text.match(wideCharacter)?.length ?? 0);

/** Prints rows as aligned columns, counting East Asian characters as two. */
export async function printTable(rows: (string | number)[][]): Promise<void> {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\s+/g, ' ')));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, columnsOf(cell))));
  for (const row of cells) {
    const padded = row.map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - columnsOf(cell)));
    await printLine(padded.join('  ').trimEnd());
  }
}

const CLEAR_LINE = '\r\x1b[K';
let progressShownAt = Date.now();

/** A notice or a problem, on stderr. */
export function note(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${printable(message)}\n`);
}

/** Rewrites one line on a terminal, and prints a line every few seconds elsewhere. Call it freely. */
export function progress(message: string): void {
  const { isTTY, columns } = process.stderr;
  if (Date.now() - progressShownAt < (isTTY ? 100 : 3000)) return;
  progressShownAt = Date.now();
  if (isTTY) process.stderr.write(CLEAR_LINE + printable(message).slice(0, (columns || 80) - 1));
  else note(message);
}
