import { parseMhtml } from 'mhtml-stream';
import { messageOf, UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { decodeText } from '../decode.ts';
import { readFileBytes } from './files.ts';

/** A file's text. `url` is set when the file itself says where the page was saved from. */
export interface SavedText {
  text: string;
  url?: string;
}

const MHTML_HEADERS = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?content-type:\s*multipart\/related/i;

/** Reads a page as a browser saved it: as HTML, or as the "single file" that is MHTML. */
export async function readSavedPage(path: string): Promise<SavedText> {
  const bytes = readFileBytes(path, 'page');
  if (!MHTML_HEADERS.test(bytes.toString('latin1', 0, 8000))) return { text: decodeText(bytes) };
  try {
    return await firstPageIn(bytes);
  } catch (error) {
    throw new UserError(fileProblem('badMhtml', { file: path, cause: messageOf(error) }));
  }
}

/** The parts after the first page are its frames, styles and images. */
async function firstPageIn(bytes: Buffer): Promise<SavedText> {
  // An editor or Git may have changed the line ends, and the parser knows only MIME's own.
  const mime = Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1');
  for await (const { headers, content } of parseMhtml(new Blob([mime]).stream())) {
    const type = headers.get('Content-Type') ?? '';
    if (!/^text\/html/i.test(type)) continue;
    const url = headers.get('Content-Location') ?? '';
    return { text: decodeText(content, type), url: /^https?:/.test(url) ? url : undefined };
  }
  throw new Error(fileProblem('noWebPage'));
}
