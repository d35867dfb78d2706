import type { Page } from '../protocol/page.ts';
import { refreshTarget } from './markup.ts';
import { cleanUrl, urlKey } from './url.ts';
import { textSize } from './size.ts';

/** A page that says more is there to be read, whatever its scripts do. */
export const LONGEST_SIGNPOST = 300;
const LONGEST_SCRIPT = 500;

const SHORT_SCRIPT = new RegExp(`<script[^<>]{0,200}>([^]{0,${LONGEST_SCRIPT}}?)</script`, 'gi');
const BODY_ONLOAD = /<body[^<>]{0,200}\sonload=(?:"([^"]{0,500})"|'([^']{0,500})')/gi;
const GOES_TO = /\blocation(?:(?:\.href)?\s*=|\.(?:replace|assign)\s*\()\s*(["'`])([^"'`$\s]+)\1(?!\s*\+)/;
/** With any of these, the jump depends on the visitor: on a phone, a click or a cookie. */
const CONDITION = /\b(?:if|switch|cookie|click|onclick)\b|&&|\bfunction\s+\w/;

/** The page with a `refresh` link for a `Refresh` header, or for a script that only sends its reader on. */
export function withOnwardLink(page: Page, html: string, refreshHeader = ''): Page {
  const href = refreshTarget(refreshHeader) ?? scriptTarget(page, html);
  const url = href && cleanUrl(href, page.url);
  if (!url || urlKey(url) === urlKey(page.url)) return page;
  return {
    ...page,
    links: [{ url, text: '', kind: 'refresh', rel: '', region: 'main', line: 0 }, ...page.links],
  };
}

function scriptTarget(page: Page, html: string): string | undefined {
  if (textSize(page, LONGEST_SIGNPOST) >= LONGEST_SIGNPOST) return undefined;
  if (!html.includes('location') || page.links.some(({ kind }) => kind === 'refresh' || kind === 'frame'))
    return undefined;
  return [...html.matchAll(SHORT_SCRIPT), ...html.matchAll(BODY_ONLOAD)]
    .map(([, code, singleQuoted]) => code ?? singleQuoted ?? '')
    .filter((code) => !CONDITION.test(code) && !isSlowTimer(code))
    .map((code) => GOES_TO.exec(code)?.[2]?.replaceAll('\\/', '/'))
    .find(Boolean);
}

const isSlowTimer = (code: string): boolean => /,\s*(?:[4-9]\d{4}|\d{6,}|\d+\s*\*[\d\s*]+)\s*\)/.test(code);
