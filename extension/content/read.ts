import { pageFromDom } from '../../core/page/from-dom.ts';
import type { PageReport } from '../messaging/tab-messages.ts';

const MOST_FRAMES = 12;
/** A page with fewer lines than this is a shell, and its iframes are its content. */
const SHELL_LINES = 10;

/** Content scripts also run in the browser's viewers for PDFs, images and plain text. */
export function isHtml(target: Document): boolean {
  return /^(text\/html|application\/xhtml\+xml)$/.test(target.contentType);
}

export function readDocument(selectors: string[] = []): PageReport {
  const page = pageFromDom(document, location.href, selectors);
  const frames = framedDocuments(document, page.lines.length < SHELL_LINES ? 'frame, iframe' : 'frame');
  return { page, frames: frames.slice(0, MOST_FRAMES).map((frame) => pageFromDom(frame, frame.URL)) };
}

/** Without scripts and form fields, which may hold the user's session or what they typed. */
export function readMarkup(): string {
  const copy = document.implementation.createHTMLDocument().importNode(document.documentElement, true);
  for (const unwanted of copy.querySelectorAll('script, style, svg, input, textarea')) unwanted.remove();
  return copy.outerHTML;
}

/** A frame from another origin, such as a portal's widget, has no `contentDocument`. */
function framedDocuments(parent: Document, selector: string): Document[] {
  return [...parent.querySelectorAll<HTMLIFrameElement>(selector)].flatMap(({ contentDocument: frame }) =>
    frame?.URL.startsWith('http') && isHtml(frame) ? [frame, ...framedDocuments(frame, 'frame')] : [],
  );
}
