import { writeFileSync } from 'node:fs';
import { fileError } from './errors.ts';

export function writeTextFile(path: string, text: string): void {
  try {
    writeFileSync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
