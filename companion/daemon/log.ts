import { appendFileSync, existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from '../../core/printable.ts';

const LOG_BYTES = 2 ** 20;
const OLD_LOGS = 3;

export const logFile = (home: string): string => join(home, 'logs', 'companion.log');

/** Appends to a file that rotates, so that months of logs take a few megabytes. */
export function openLog(home: string, mostBytes = LOG_BYTES): (message: string) => void {
  const file = logFile(home);
  return (message) => {
    try {
      mkdirSync(dirname(file), { recursive: true });
      if (existsSync(file) && statSync(file).size >= mostBytes) rotate(file);
      appendFileSync(file, `${new Date().toISOString()} ${printable(message).replace(/[\r\n]+/g, '\n  ')}\n`);
    } catch {
      // A full disk must not take the companion down with its log.
    }
  };
}

function rotate(file: string): void {
  for (let age = OLD_LOGS; age > 0; age--) {
    const younger = age === 1 ? file : `${file}.${age - 1}`;
    if (existsSync(younger)) renameSync(younger, `${file}.${age}`);
  }
}
