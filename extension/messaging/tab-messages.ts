import type { Page } from '../../core/protocol/page.ts';
import type { ShownLink } from '../../core/sites/search-links.ts';

/** What a content script read of its document, and of the frames that it can see into. */
export interface PageReport {
  page: Page;
  frames: Page[];
}

export type TabToBackground =
  /** A page has begun to load: the worker can start while it does. */
  | { type: 'loading' }
  /** `isFirst` for a document that has just loaded, whose tab therefore has no badge. */
  | { type: 'read'; reading: PageReport; isFirst?: boolean }
  /** Answered with a `DrawnMark` or null for each link. */
  | { type: 'links'; links: ShownLink[]; pageUrl: string }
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

export interface DrawnMark {
  text: string;
  title: string;
  colour: string;
  language: string;
}

/** The background's answer to `read`: all that is to be drawn on the page. */
export interface Overlays {
  notice: Notice | null;
  /** Whether to ask for link marks, and whether the page is a search engine's results. */
  linkMarks: 'page' | 'results' | null;
}
