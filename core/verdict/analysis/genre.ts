import { nameMatchesUrl } from '../../identity/names.ts';
import { decodeLeniently } from '../../page/url.ts';
import type { Phrase } from '../../profiles/vocabulary.ts';
import { ramp } from '../weights/signal.ts';
import type { PageScan } from './scan.ts';
import { isSignedByBusiness } from './signs.ts';

export const hasType = ({ page }: PageScan, types: RegExp): boolean =>
  page.structured.some((item) => item.types.some((type) => types.test(type)));

export const isHome = ({ address }: PageScan): boolean =>
  address.url !== '' && address.steps.length === 0 && !/id=|\d{3}/.test(address.query);

/** Its menu has both what a business offers and a way to book it. */
export const sellsOwn = ({ menu, links }: PageScan): boolean =>
  menu.sections > 0 && links.some(({ label }) => label.text.length <= 20 && label.has('booking'));

/** A dated post or a story. Some site tools mark every page as an article, so a front page never is one. */
export function isArticle(scan: PageScan): boolean {
  const { page, address } = scan;
  const path = address.steps.join('/');
  if (hasType(scan, /^(NewsArticle|BlogPosting|ReviewNewsArticle)$/) && !isHome(scan)) return true;
  if (/(?:^|\/)20\d\d[/-]\d\d|(?:^|\/)(?:blog|posts?|news|articles?|story)\/./.test(path)) return true;
  if (sellsOwn(scan) || address.kind !== null) return false;
  const words = path.split('-').length;
  if ('article:published_time' in page.meta) return words > 2;
  return hasType(scan, /^Article$/)
    ? words > 3
    : words > 5 && isHeadline(scan) && scan.described.length === 0;
}

/** From 0 to 1: the site is that of a conference or a wedding, which tells its guests where to stay. */
export function gathering(scan: PageScan): number {
  const { body, described, menu, titleNames, address } = scan;
  if (!body.has('gathering') || described.length > 0 || isSignedByBusiness(scan)) return 0;
  // A hotel has pages for weddings and conferences too.
  if (titleNames.some((name) => name.namesBusiness && nameMatchesUrl(name.text, address.url) >= 0.8))
    return 0;
  if (menu.gathering >= 2) return 1;
  return body.has('voice') || sellsOwn(scan) ? 0 : ramp(body.distinct('gathering'), 0.5, 2.5);
}

export const isHeadline = (scan: PageScan): boolean => titleLead(scan).text.split(' ').length > 7;

/** The part of the title that says what this page is, as opposed to what the site is. */
export const titleLead = ({ title, read }: PageScan): Phrase =>
  read(title.text.split(/[|｜,(（]|\s[-–—]\s/)[0] ?? '');

const SEARCH_STEP =
  /^(?:s|(?:\w+-)?(?:search|arama|kensaku|suche|recherche|buscar)(?:[-_]?results?)?)(?:$|[.;])/i;
const SEARCH_PARAMETER = /(?:^|&)(?:q|p|s|query|text|wd|keyword|search\w*)=([^&]{2,})/i;

/** The results of a search: by its address, or by a title that repeats what was asked. */
export function isSearchPage({ address, title, read }: PageScan): boolean {
  const at = address.steps.findIndex((step) => SEARCH_STEP.test(step));
  // A tourist board files its entries under `/search/detail/`.
  if (at >= 0 && !/detail|^\d+(?:$|\.)/.test(address.steps[at + 1] ?? '')) return true;
  const asked = SEARCH_PARAMETER.exec(address.query)?.[1]?.replaceAll('+', ' ');
  return (
    asked !== undefined && /\p{L}/u.test(asked) && title.folded.includes(read(decodeLeniently(asked)).folded)
  );
}
