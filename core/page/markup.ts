import type { PageLink } from '../protocol/page.ts';

export type Attributes = Record<string, string | undefined>;

const tags = (names: string): Set<string> => new Set(names.split(' '));

export const BLOCK_TAGS = tags(
  'address article aside blockquote br button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main marquee menu nav ol p pre section summary table tr ul',
);

/** Nothing inside these is read as the page's text. */
export const UNREAD_TAGS = tags(
  'script style template noscript noframes noembed iframe svg rt rp select textarea datalist title',
);

/** What the extractor looks at, besides positions. Each read from a live DOM costs a call into the browser. */
export const READ_ATTRIBUTES = tags(
  'action alt aria-label class content data-name data-src data-title href hreflang http-equiv id itemprop itemscope itemtype lang name property rel role src title type xml:lang',
);

export const COUNTED_TAGS = tags('article time blockquote img table select frameset');
export const FIELD_TAGS = tags('input select textarea');
export const ITEM_TAGS = tags('li tr article');
export const CARD_TAGS = tags('div section dl');

const FOOTER_NAME =
  /(?:^|\s)(?:(?:site|page|global|main|[lg])[-_]?)?(?:foot(?:er[\w-]*)?|copyright)(?:\s|$)/i;
const NAV_NAME =
  /(?:^|\s)(?:(?:site|global|main|top|[lg])[-_]?)?(?:nav(?:i|bar|igation)?|menu|breadcrumbs?)(?:\s|$)/i;
export const CARD_NAME = /card|item|result|entry|listing|cassette/i;

/** The region that a block element opens, if it opens one. */
export function regionOf(tag: string, attributes: Attributes, inArticle: boolean): PageLink['region'] | null {
  if (tag === 'footer') return inArticle ? null : 'footer';
  if (tag === 'nav' || attributes.role === 'navigation') return 'nav';
  if (attributes.role === 'contentinfo') return 'footer';
  if (attributes.id === undefined && attributes.class === undefined) return null;
  const names = `${attributes.id ?? ''} ${attributes.class ?? ''}`;
  if (FOOTER_NAME.test(names)) return 'footer';
  return NAV_NAME.test(names) ? 'nav' : null;
}

/** An icon that stands for the word "fax", without which its number would pass as a phone. */
export function isFaxIcon(tag: string, attributes: Attributes): boolean {
  if (tag === 'img') return /^\s*(?:fax|faks|ＦＡＸ)\W*$/i.test(attributes.alt ?? '');
  return tag === 'i' && /-fax\b/.test(attributes.class ?? '');
}

/** A refresh that waits longer ends a session or turns a slide, and is no redirect. */
const LONGEST_REDIRECT_SECONDS = 30;

/** The address in `<meta http-equiv="refresh" content="0; URL='/top/'">`. */
export function refreshTarget(content: string): string | undefined {
  if (parseFloat(content) > LONGEST_REDIRECT_SECONDS) return undefined;
  return /^\s*[\d.]+\s*[;,\s]\s*(?:url\s*=\s*)?["']?([^"']*[^"'\s])/i.exec(content)?.[1];
}
