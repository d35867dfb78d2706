import { isUtf8 } from 'node:buffer';
import { messageOf } from '../../core/errors.ts';
import { decodeBytes } from './decode.ts';
import { readFileBytes } from './text.ts';

export type JsonLine = { line: number; value: unknown } | { line: number; problem: string };

/** Yields each line that is not blank, a broken one as a problem, so that the caller can stay in step. */
export async function* readJsonLines(path: string): AsyncGenerator<JsonLine> {
  const bytes = readFileBytes(path);
  // Large UTF-8 files are decoded a line at a time: one string could not hold them.
  yield* parseLines(
    isUtf8(bytes) && !bytes.includes(0) ? utf8Lines(bytes) : splitLines(decodeBytes(bytes).text),
  );
}

export const parseJsonLines = (text: string): Generator<JsonLine> => parseLines(splitLines(text));

const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

function* utf8Lines(bytes: Buffer): Generator<string> {
  const lineEnd = bytes.includes('\n') ? '\n' : '\r';
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(lineEnd, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString('utf8', start, end);
    start = end + 1;
  }
}

function* parseLines(lines: Iterable<string>): Generator<JsonLine> {
  let line = 0;
  for (const raw of lines) {
    line += 1;
    // `trim` also drops byte order marks, which joined files have on later lines too.
    const text = raw.trim();
    if (text !== '') yield parseLine(text, line);
  }
}

function parseLine(text: string, line: number): JsonLine {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, problem: `not valid JSON (${messageOf(error).replace(/\s+/g, ' ').slice(0, 80)})` };
  }
}
