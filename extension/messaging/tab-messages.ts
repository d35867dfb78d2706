import type { Page } from '../../core/protocol/page.ts';

/** What a content script read of its document, and of the frames that it can see into. */
export interface PageReport {
  page: Page;
  frames: Page[];
}

export type TabToBackground =
  | { type: 'read'; reading: PageReport }
  /** A single-page site has changed its address, and the new content may not be there yet. */
  | { type: 'moved' };

export type BackgroundToTab =
  /** Answered with a `PageReport`, or null for a document that is not HTML. */
  | { type: 'read-now'; selectors: string[] }
  /** Answered with the markup, from which the companion can read a topic model's tags anew. */
  | { type: 'markup' }
  /** A label or a sync may have changed the verdict. */
  | { type: 'stale' };

/** Already in the user's language, so that the content script carries no wording. */
export interface Notice {
  language: string;
  heading: string;
  sentences: string[];
  officialUrl: string;
  goText: string;
  dismissText: string;
}

/** The background's answer to `read`: all that is to be drawn on the page. */
export interface Overlays {
  notice: Notice | null;
  linkMarks: { urls: string[]; text: string } | null;
}
