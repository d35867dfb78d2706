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

/** Prints rows as aligned columns, counting East Asian characters as two. */
export async function printTable(rows: (string | number)[][]): Promise<void> {
  // Loading it takes 40 ms and 5 MB, which commands without a table are spared.
  const { default: columnsOf } = await import('string-width');
  const cells = rows.map((row) => row.map((cell) => printable(String(cell)).replace(/\s+/g, ' ')));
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
