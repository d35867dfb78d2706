const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+)[ \t]*:(.*)$/s;
const CONTROL_BYTES = /[^\t -~\x80-\xff]/g;

/** It ends the head of a chunked answer. */
export const CHUNKED = 'Transfer-Encoding: chunked';
/** Like a browser, this allows four stray bytes, such as a byte order mark, and any version. */
const STATUS_LINE = /^.{0,4}http\/(?:1\.(0)|\S*) +(\d{3}).*/is;

/**
 * The head of an HTTP/1 answer, as Latin-1, rewritten so that a strict parser reads it as a browser would.
 * Null for one with two different lengths, which a browser refuses too.
 */
export function mendHead(head: string): string | null {
  const [statusLine = '', ...lines] = head.replace(/\r?\n[ \t]+/g, ' ').split(/\r?\n/);
  const mended = [statusLine.replace(STATUS_LINE, (_, minor = '1', status) => `HTTP/1.${minor} ${status} `)];
  const lengths = new Set<string>();
  let isChunked = false;
  for (const line of lines) {
    const [, name, written = ''] = HEADER_LINE.exec(line) ?? [];
    if (!name) continue;
    const value = written.replace(CONTROL_BYTES, ' ');
    const field = name.toLowerCase();
    if (field === 'transfer-encoding') isChunked ||= /chunked/i.test(value);
    else if (field !== 'content-length') mended.push(`${name}:${value}`);
    else for (const length of value.split(',')) if (/^ *\d+ *$/.test(length)) lengths.add(length.trim());
  }
  if (lengths.size > 1 && !isChunked) return null;
  const framing = isChunked ? [CHUNKED] : [...lengths].map((length) => `Content-Length: ${length}`);
  return `${[...mended, ...framing].join('\r\n')}\r\n\r\n`;
}
