import { Parser } from 'htmlparser2';
import type { Page } from '../protocol/page.ts';
import { PageExtractor } from './extractor.ts';

/** The parser's time grows with the square of the depth, so past this it starts afresh. */
const DEEPEST_NESTING = 1024;

export function pageFromHtml(html: string, url: string): Page {
  const extractor = new PageExtractor(url);
  let rest = parseUntilTooDeep(html, extractor);
  const flattened = rest !== '';
  while (rest !== '') rest = parseUntilTooDeep(rest, extractor);
  return flattened ? { ...extractor.finish(), flattened } : extractor.finish();
}

/** Returns the markup that is still unread. */
function parseUntilTooDeep(html: string, extractor: PageExtractor): string {
  let readTo = html.length;
  const parser = new Parser({
    onopentag(tag, attributes) {
      extractor.open(tag, attributes);
      if (extractor.depth < DEEPEST_NESTING) return;
      readTo = parser.endIndex + 1;
      parser.pause();
    },
    ontext: (text) => extractor.text(text),
    onclosetag: (tag) => extractor.close(tag),
  });
  parser.end(html);
  while (extractor.depth > 0) extractor.close('');
  return html.slice(readTo);
}
