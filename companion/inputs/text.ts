import { readFileSync } from 'node:fs';
import { decodeBytes } from './decode.ts';
import { fileError } from './errors.ts';

/** `-` stands for standard input. */
export function readFileBytes(path: string): Buffer {
  try {
    return readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Reads text in whatever encoding it was saved. */
export function readTextFile(path: string): string {
  return decodeBytes(readFileBytes(path)).text;
}
