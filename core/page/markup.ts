import type { Furniture } from '../protocol/page.ts';
import type { Attributes } from './attributes.ts';

const tags = (names: string): Set<string> => new Set(names.split(' '));

const BLOCK_TAGS = tags(
  'address article aside blockquote br button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main marquee menu nav ol p pre section summary table tr ul',
);

/** Nothing inside these is read as the page's text. */
const UNREAD_TAGS = tags(
  'script style template noscript noframes noembed iframe svg rt rp select textarea datalist title',
);

const COUNTED_TAGS = tags('article time blockquote img table select frameset');
const FIELD_TAGS = tags('input select textarea');
const ITEM_TAGS = tags('li tr article');
const CARD_TAGS = tags('div section dl');
const HEADING_TAGS = tags('h1 h2 h3 h4 h5 h6');
/** The inline elements that say more than their text. */
const TELLING_TAGS = tags('a td th img i area frame iframe meta link base html');

export type Traits = Record<
  'isBlock' | 'isUnread' | 'isCounted' | 'isField' | 'isItem' | 'mayBeCard' | 'isHeading' | 'isTelling',
  boolean
>;

const traitsFor = (tag: string): Traits => ({
  isBlock: BLOCK_TAGS.has(tag),
  isUnread: UNREAD_TAGS.has(tag),
  isCounted: COUNTED_TAGS.has(tag),
  isField: FIELD_TAGS.has(tag),
  isItem: ITEM_TAGS.has(tag),
  mayBeCard: CARD_TAGS.has(tag),
  isHeading: HEADING_TAGS.has(tag),
  isTelling: TELLING_TAGS.has(tag),
});

const PLAIN = traitsFor('');
const traits = new Map(
  [...BLOCK_TAGS, ...UNREAD_TAGS, ...COUNTED_TAGS, ...FIELD_TAGS, ...TELLING_TAGS].map((tag) => [
    tag,
    traitsFor(tag),
  ]),
);

/** One look-up for an element, in place of one in each list. */
export const traitsOf = (tag: string): Traits => traits.get(tag) ?? PLAIN;

const FOOTER_NAME =
  /(?:^|\s)(?:(?:site|page|global|main|[lg])[-_]?)?(?:foot(?:er[\w-]*)?|copyright)(?:\s|$)/i;
const NAV_NAME =
  /(?:^|\s)(?:(?:site|global|main|top|[lg])[-_]?)?(?:nav(?:i|bar|igation)?|menu|breadcrumbs?)(?:\s|$)/i;
export const CARD_NAME = /card|item|result|entry|listing|cassette/i;

const SIDE_NAME =
  /(?:^|\s)(?!has|with|no)(?:[\w-]*side-?bar(?:[-_](?:\d|left|right|area|primary))?|side|secondary|widget-area|related[\w-]*|[\w-]+related-?posts|comments(?:[-_]area)?|comment-?list)(?:\s|$)/i;
const CONSENT_NAME = /cookie|consent|gdpr|onetrust|cmplz|cerez/i;
/** One quick test, which most elements fail, in place of the four above. */
const ANY_PART =
  /foot|copyr|nav|menu|bread|side|second|widget-a|relat|comment|cookie|consent|gdpr|onetr|cmplz|cerez/i;

/** The part of a page's layout that a block element opens, if it is not content. */
export function partOf(
  tag: string,
  { role, id = '', class: classes = '' }: Attributes,
  inArticle: boolean,
): 'footer' | Furniture['kind'] | null {
  if (tag === 'footer') return inArticle ? null : 'footer';
  if (tag === 'nav' || role === 'navigation') return 'menu';
  if (role === 'contentinfo') return 'footer';
  if (tag === 'dialog' || role === 'dialog' || role === 'alertdialog') return 'dialog';
  if (tag === 'aside' || role === 'complementary') return 'side';
  if (!(classes && ANY_PART.test(classes)) && !(id && ANY_PART.test(id))) return null;
  const names = `${id} ${classes}`;
  if (FOOTER_NAME.test(names)) return 'footer';
  if (NAV_NAME.test(names)) return 'menu';
  if (CONSENT_NAME.test(names)) return 'dialog';
  return SIDE_NAME.test(names) ? 'side' : null;
}

const LOGO_NAME = /logo|brand\b|site-?(?:title|name)/i;

export const isLogo = ({ id, class: classes, src }: Attributes): boolean =>
  Boolean(
    (classes && LOGO_NAME.test(classes)) ||
    (id && LOGO_NAME.test(id)) ||
    (src && /logo/i.test(src.slice(-60))),
  );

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
