import { cleanUrl } from '../../core/page/url.ts';
import { version } from '../paths.ts';

/** By lower-case name. The values of a repeated header are joined with line feeds. */
export type HeaderMap = Record<string, string>;

export const ROBOTS_TOKEN = 'Noren';

export function userAgent(contact = ''): string {
  return `${ROBOTS_TOKEN}/${version} (personal crawler; obeys robots.txt${contact ? `; ${contact}` : ''})`;
}

export const ACCEPT_HTML = 'text/html,application/xhtml+xml;q=0.9,*/*;q=0.1';

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export const isRedirect = (status: number): boolean => [301, 302, 303, 307, 308].includes(status);

/** Where a redirect leads, or null when it names no http(s) address. */
export function redirectTarget(url: string, headers: HeaderMap): string | null {
  const location = headers.location?.split('\n')[0];
  if (!location) return null;
  // Header bytes arrive as Latin-1; servers put raw UTF-8 or Shift_JIS paths there.
  const escaped = location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const target = URL.canParse(escaped, url) ? new URL(escaped, url) : null;
  if (!target || !cleanUrl(target.href)) return null;
  // A session id stays: the server that adds one would redirect for ever without it.
  target.hash = '';
  return target.href;
}

export function conditionalHeaders(known: { etag?: string | null; lastModified?: string | null }): HeaderMap {
  return {
    ...(known.etag && { 'if-none-match': known.etag }),
    ...(known.lastModified && { 'if-modified-since': known.lastModified }),
  };
}

export function withoutValidators({
  etag: _etag,
  'last-modified': _modified,
  ...others
}: HeaderMap): HeaderMap {
  return others;
}

/** Of several types, the last counts. */
const HTML_TYPE = /(?:^|\n)[ \t]*(?:text\/html|application\/xhtml\+xml)[^\n]*$/i;

/** False when the headers alone show that the body is not HTML. */
export const mayBeHtml = ({ 'content-type': type }: HeaderMap): boolean =>
  !type?.trim() || HTML_TYPE.test(type);

export function isHtml(headers: HeaderMap, body: Uint8Array): boolean {
  if (headers['content-type']?.trim()) return mayBeHtml(headers);
  const opening = Buffer.from(body.subarray(0, 1024)).toString('latin1');
  return /<(!doctype html|html|head|body|title|frameset|div|p|a|h1)[\s>]/i.test(opening);
}
