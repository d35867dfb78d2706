import { foldWidth } from './fold.ts';

const TRACKING_PARAMETER =
  /^(?:utm_\w+|[gdy]clid|[gw]braid|fbclid|msclkid|twclid|ttclid|igshid|srsltid|gad_source|mc_[ce]id|_g[al]|_hs(?:enc|mi))(?:=|$)/i;
const SESSION_PARAMETER =
  /^(?:(?:phpsessid|jsessionid|aspsessionid\w*|session_?id|sessid|oscsid|zenid|cfid|cftoken)(?:=|$)|sid=[\da-f]{20,}$)/i;
const PATH_SESSION = /;(?:jsessionid|phpsessid|sessionid|sid)=[^/;]*/gi;
const INDEX_FILE = /\/(?:index\.(?:s?html?|php|aspx?|jsp|cgi)|default\.(?:html?|aspx?))$/i;

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const PLAIN_HOST = String.raw`(?:(?:(?!xn--)[a-z\d-]+\.)+[a-z]+|(?:${OCTET}\.){3}${OCTET})`;
const PLAIN_PORT = String.raw`(?::(?:[1-9]\d{3}|[1-5]\d{4}))?`;
const PLAIN_STEP = String.raw`(?!\.)[\w.~-]*`;
const PLAIN_PATH = `${PLAIN_STEP}(?:/${PLAIN_STEP})*`;
/** Most addresses and links need no cleaning, and these find that out several times faster than parsing. */
const PLAIN_URL = new RegExp(`^https?://${PLAIN_HOST}${PLAIN_PORT}/${PLAIN_PATH}$`);
const PLAIN_RELATIVE = new RegExp(`^(?!//|$)${PLAIN_PATH}$`);
const LONGEST_PLAIN = 2000;

/** Null unless the result is an http(s) address. */
export function parseWebUrl(href: string, base?: string): URL | null {
  try {
    const url = new URL(href, base || undefined);
    return url.protocol === 'http:' || url.protocol === 'https:' ? url : null;
  } catch {
    return null;
  }
}

/**
 * The form of a link to fetch: absolute, with no fragment, credentials, session id or tracking parameter.
 * Escapes stay as written, because servers differ in how they read them.
 */
export function cleanUrl(href: string, base?: string): string | null {
  if (href.length < LONGEST_PLAIN && PLAIN_URL.test(href)) return href;
  const url = parseWebUrl(href.trim(), base);
  if (!url) return null;
  const host = url.host.replace(/\.+(?=:\d+$|$)/, '');
  if (host === '' || host.startsWith(':')) return null;
  const { pathname, search } = url;
  const path = pathname.includes(';') ? pathname.replace(PATH_SESSION, '') : pathname;
  const cleaned = `${url.protocol}//${host}${path}${search && withoutNoise(search)}`;
  // What was dropped may have hidden a dot segment, or a host that is not valid.
  return path === pathname && host === url.host ? cleaned : cleanUrl(cleaned);
}

/** `cleanUrl` for the many links of one page. */
export function linkCleaner(base: string): (href: string) => string | null {
  const [root, folder] = [cleanUrl('/', base), cleanUrl('./', base)];
  const isPlainBase = root !== null && folder !== null && !base.includes(';');
  return (href) => {
    if (!isPlainBase || href.length >= LONGEST_PLAIN || !PLAIN_RELATIVE.test(href))
      return cleanUrl(href, base);
    return href.startsWith('/') ? root + href.slice(1) : folder + href;
  };
}

function withoutNoise(search: string): string {
  const kept = search
    .slice(1)
    .split('&')
    .filter((pair) => pair !== '' && !TRACKING_PARAMETER.test(pair) && !SESSION_PARAMETER.test(pair));
  return kept.length > 0 ? `?${kept.join('&')}` : '';
}

/** Equal for all spellings of one page's address. It is for comparing, not for fetching. */
export function urlKey(url: string): string {
  const cleaned = normaliseEscapes(cleanUrl(url) ?? url);
  const queryAt = cleaned.indexOf('?');
  if (queryAt < 0) return cleaned.replace(INDEX_FILE, '/');
  const nameOf = (pair: string): string => pair.split('=', 1)[0] ?? '';
  const pairs = cleaned.slice(queryAt + 1).split('&');
  pairs.sort((a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)));
  return `${cleaned.slice(0, queryAt).replace(INDEX_FILE, '/')}?${pairs.join('&')}`;
}

/** Decodes the escapes that RFC 3986 calls needless, and writes the others in capitals. */
function normaliseEscapes(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/%[\da-f]{2}/gi, (escape) => {
    const character = String.fromCharCode(parseInt(escape.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : escape.toUpperCase();
  });
}

/** Undoes a Japanese input method. After a plain host, wide letters are part of the path. */
function inHalfWidth(typed: string): string {
  if (/^(?:https?:\/\/)?[\w.-]+(?::\d+)?[/?#]/i.test(typed)) return typed;
  return foldWidth(typed)
    .replace(/(?<=\w)。(?=\w)/g, '.')
    .replace(/(?<=\w)[ー−‐](?=\w)/g, '-');
}

/** An address as people type it, with or without a scheme. */
export function parseTypedUrl(text: string): string | null {
  const typed = inHalfWidth(text.trim()).replace(/^[<"']|[>"']$/g, '');
  if (/^https?:\/\//i.test(typed)) return cleanUrl(typed);
  const hostFirst =
    /^(?:\/\/)?(?:localhost|\[[\da-f:]+\]|[^\s/:@?#.]+(?:\.[^\s/:@?#.]+)+\.?)(?::\d+)?(?:[/?#]\S*)?$/i;
  if (!hostFirst.test(typed)) return null;
  // `URL` would read "1.5" as an IPv4 address.
  if (/^[\d.]+(?:[:/]|$)/.test(typed) && !/^\d+(?:\.\d+){3}(?:[:/]|$)/.test(typed)) return null;
  // Small sites often have no TLS, and those that do redirect to it.
  return cleanUrl(`http://${typed.replace(/^\/\//, '')}`);
}

/** `decodeURIComponent` that leaves stray `%` signs and legacy bytes alone. */
export function decodeLeniently(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(/%[0-7][\da-f]/gi, (escape) => decodeURIComponent(escape));
  }
}

/** These carry another page's address without recommending it. */
const NOT_A_REDIRECT =
  /share|intent|tweet|bookmark|lineit|line\.me|pin\/create|submit|plugins|login|sign_?in|auth|translat|validator|embed|hatena|getpocket|whatsapp|web\.archive|[/.]search|\/(?:add|edit|save|send|print|like)\b/i;
const TARGET_PARAMETER =
  /^(?:\w*ur[li]|u|q|r|to|go(?:to)?|dest(?:ination)?|target|redir(?:ect)?(?:_?to)?|link|out|site|href|jump|hp|pc|web(?:site)?|adres|git)$/i;
const RETURN_PARAMETER = /return|back|ref|next|from|source|canonical|image|img/i;

/** The address inside a wrapper such as `/out?url=…`, `/jump?http://…` or `/go/https://…`, or else null. */
export function unwrapRedirect(address: string): string | null {
  if (!/.https?(?::|%3A)/i.test(address)) return null;
  const url = parseWebUrl(address);
  if (!url || NOT_A_REDIRECT.test(url.host + url.pathname)) return null;
  const named = [...url.searchParams]
    .filter(([name]) => TARGET_PARAMETER.test(name) && !RETURN_PARAMETER.test(name.replace(/^href$/i, '')))
    .map(([, value]) => value);
  const bare = /[/?](https?(?::|%3A).+)$/i.exec(url.pathname + url.search)?.[1];
  for (const candidate of bare ? [...named, decodeLeniently(bare)] : named) {
    const target = /^https?:\/\//i.test(candidate) ? cleanUrl(candidate) : null;
    if (target && new URL(target).host !== url.host) return unwrapRedirect(target) ?? target;
  }
  return null;
}
