import { once } from 'node:events';
import type { createLogUpdate } from 'log-update';
import { UserError } from '../../../core/errors.ts';
import { printable, printableAs } from '../../../core/printable.ts';

/** Writes to stdout, waiting when the reader is slow so that long output does not pile up in memory. */
async function send(data: string | Uint8Array): Promise<void> {
  liveLine?.clear();
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

export const write = (text: string, format = 'text'): Promise<void> => send(printableAs(format, text));

/** Bytes cannot be made printable, so a terminal gets none. */
export function writeBytes(bytes: Uint8Array): Promise<void> {
  if (process.stdout.isTTY) throw new UserError('This format is not for a terminal. --output names a file.');
  return send(bytes);
}

export const printLine = (line = ''): Promise<void> => write(`${line}\n`);

export const printJson = (value: unknown, indent = 0): Promise<void> =>
  write(`${JSON.stringify(value, null, indent)}\n`, 'json');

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

let progressShownAt = Date.now();
/** The line that `progress` rewrites on a terminal. Loaded on first use, which spares most commands 65 ms. */
let liveLine: ReturnType<typeof createLogUpdate> | undefined;

/** A notice or a problem, on stderr. */
export function note(message: string): void {
  liveLine?.clear();
  process.stderr.write(`${printable(message)}\n`);
}

/** Rewrites one line on a terminal, and prints a line every few seconds elsewhere. Call it freely. */
export function progress(message: string): void {
  const { stderr } = process;
  if (Date.now() - progressShownAt < (stderr.isTTY ? 100 : 3000)) return;
  progressShownAt = Date.now();
  if (!stderr.isTTY) note(message);
  else if (liveLine) liveLine(printable(message));
  else
    void import('log-update').then(
      (loaded) => (liveLine ??= loaded.createLogUpdate(stderr, { showCursor: true })),
    );
}
