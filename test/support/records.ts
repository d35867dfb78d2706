import { readFileSync } from 'node:fs';
import { readRecords } from '../../companion/inputs/records/read.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { RecordOptions } from '../../core/records/kinds/record-file.ts';

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** Reads bytes, text, or a value as JSON. */
export function readFile(content: unknown, options: Partial<RecordOptions> = {}) {
  const textOf = () => (typeof content === 'string' ? content : JSON.stringify(content));
  const bytes = content instanceof Uint8Array ? content : Buffer.from(textOf());
  return readRecords(bytes, 'the file', { profile: lodgingProfile, ...options });
}

export const recordsIn = async (content: unknown, options: Partial<RecordOptions> = {}) =>
  (await readFile(content, options)).rows.map(({ record }) => record);
