import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { decode } from '../decode.ts';

const LINK_QUERY =
  /(\s(?:href|src)\s{0,9}=\s{0,9}(?:"[^"?#<>]{0,2000}|'[^'?#<>]{0,2000}|[^\s"'?#<>]{0,2000})\?)([^"'#<>]{1,2000})/gi;
const BEYOND_ASCII = /[^\0-\x7f]+/g;

/** A page's markup, with its links' queries escaped in the page's own encoding, as a browser sends them. */
export function decodeMarkup(body: Uint8Array, contentType?: string): string {
  const { text, encoding } = decode(body, contentType);
  if (/^(utf|replacement)/i.test(encoding)) return text;
  const escape = (letters: string): string => percentEncodeAfterEncoding(encoding, letters, ` "#&'<>`);
  return text.replace(
    LINK_QUERY,
    (_, start: string, query: string) => start + query.replace(BEYOND_ASCII, escape),
  );
}
