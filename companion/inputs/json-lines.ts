import { isUtf8 } from 'node:buffer';
import { messageOf, UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { decodeText } from '../decode.ts';
import { FILE_LIMITS, tooLarge } from './limits.ts';

export type JsonLine = { line: number; value: unknown } | { line: number; problem: string };

/** Yields each line that is not blank, a broken one as a problem, so that the caller can stay in step. */
export function* jsonLines(bytes: Buffer): Generator<JsonLine> {
  // UTF-8 is decoded a line at a time: one string could not hold a large file.
  const lines = isUtf8(bytes) && !bytes.includes(0) ? utf8Lines(bytes) : decodedLines(bytes);
  let line = 0;
  for (const raw of lines) {
    line += 1;
    if (raw === null) {
      yield { line, problem: tooLarge('page') };
      continue;
    }
    // `trim` also drops byte order marks, which joined files have on later lines too.
    const text = raw.trim();
    if (text !== '') yield parseLine(text, line);
  }
}

function decodedLines(bytes: Buffer): string[] {
  if (bytes.length > FILE_LIMITS.pages.bytes)
    throw new UserError(`The lines are not UTF-8, and then ${tooLarge('pages')}.`);
  return decodeText(bytes).split(/\r\n?|\n/);
}

/** Null for a line that is too long. */
function* utf8Lines(bytes: Buffer): Generator<string | null> {
  const lineEnd = bytes.includes('\n') ? '\n' : '\r';
  for (let start = 0; start < bytes.length;) {
    const found = bytes.indexOf(lineEnd, start);
    const end = found < 0 ? bytes.length : found;
    yield end - start > FILE_LIMITS.page.bytes ? null : bytes.toString('utf8', start, end);
    start = end + 1;
  }
}

function parseLine(text: string, line: number): JsonLine {
  try {
    return { line, value: JSON.parse(text) };
  } catch (error) {
    return {
      line,
      problem: fileProblem('notJsonLine', { detail: messageOf(error).replace(/\s+/g, ' ').slice(0, 80) }),
    };
  }
}
