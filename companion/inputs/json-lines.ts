import { isUtf8 } from 'node:buffer';
import { messageOf } from '../../core/errors.ts';
import { decodeText } from '../decode.ts';

export type JsonLine = { line: number; value: unknown } | { line: number; problem: string };

/** Yields each line that is not blank, a broken one as a problem, so that the caller can stay in step. */
export function* jsonLines(bytes: Buffer): Generator<JsonLine> {
  // UTF-8 is decoded a line at a time: one string could not hold a large file.
  const lines = isUtf8(bytes) && !bytes.includes(0) ? utf8Lines(bytes) : decodeText(bytes).split(/\r\n?|\n/);
  let line = 0;
  for (const raw of lines) {
    line += 1;
    // `trim` also drops byte order marks, which joined files have on later lines too.
    const text = raw.trim();
    if (text !== '') yield parseLine(text, line);
  }
}

function* utf8Lines(bytes: Buffer): Generator<string> {
  const lineEnd = bytes.includes('\n') ? '\n' : '\r';
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(lineEnd, start);
    const end = found < 0 ? bytes.length : found;
    yield bytes.toString('utf8', start, end);
    start = end + 1;
  }
}

function parseLine(text: string, line: number): JsonLine {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return { line, problem: `not valid JSON (${messageOf(error).replace(/\s+/g, ' ').slice(0, 80)})` };
  }
}
