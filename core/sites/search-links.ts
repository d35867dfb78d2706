import { cleanUrl, decodeLeniently, parseTypedUrl, parseWebUrl, unwrapRedirect } from '../page/url.ts';
import { domainOf } from './site.ts';

/** A link as it stands on a page. */
export interface ShownLink {
  href: string;
  /** The address that an engine shows with it, such as `https://inn.example › rooms`. */
  shown?: string;
}

const GOOGLE = String.raw`(?:www\.)?google\.(?:com?\.)?[a-z]{2,3}`;
const ENGINE_PAGE = new RegExp(
  String.raw`^(?:${GOOGLE}/search|(?:\w+\.)?duckduckgo\.com/|(?:www\.)?(?:startpage\.com|qwant\.com)/|www\.baidu\.com/s$)`,
);
const QUERY_PARAMETERS = ['q', 'p', 'query', 'text'];

/** By its address. A self-hosted engine is known by the word and the query. */
export function isSearchResults(address: string): boolean {
  const url = parseWebUrl(address);
  if (!url) return false;
  const place = url.hostname + url.pathname;
  const hasQuery = QUERY_PARAMETERS.some((name) => url.searchParams.has(name));
  return ENGINE_PAGE.test(place) || (hasQuery && /sear(?:ch|x)/.test(place));
}

function fromBase64(text = ''): string {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (each) =>
      each.charCodeAt(0),
    );
    return new TextDecoder().decode(bytes);
  } catch {
    return '';
  }
}

const parameter = (url: URL, ...names: string[]): string | undefined =>
  names.map((name) => url.searchParams.get(name)).find(Boolean) ?? undefined;

/** The engines' redirects and ad links, by host and path, with where each keeps its target. Some seal it. */
const WRAPPERS: [RegExp, (url: URL) => string | undefined][] = [
  [new RegExp(`^${GOOGLE}/(?:url|goto)$`), (url) => parameter(url, 'url', 'q')],
  [
    new RegExp(String.raw`^(?:${GOOGLE}|www\.googleadservices\.com/pagead|syndicatedsearch\.goog)/aclk$`),
    (url) => parameter(url, 'adurl'),
  ],
  [/^(?:\w+\.)?bing\.com\/ck\/a$/, (url) => fromBase64(parameter(url, 'u')?.slice('a1'.length))],
  [/^(?:\w+\.)?bing\.com\/acl(?:ic)?k$/, (url) => decodeLeniently(fromBase64(parameter(url, 'u')))],
  [/^(?:\w+\.)?duckduckgo\.com\/l\/$/, (url) => parameter(url, 'uddg')],
  [/^(?:\w+\.)?duckduckgo\.com\/y\.js$/, (url) => parameter(url, 'u3')],
  [/^r\.search\.yahoo\.com\//, (url) => decodeLeniently(/\/RU=([^/]+)/.exec(url.pathname)?.[1] ?? '')],
  [/^search\.brave\.com\/a\/redirect$/, (url) => parameter(url, 'click_url')],
  [/^(?:ad\.doubleclick\.net|clickserve\.dartsearch\.net)\//, (url) => parameter(url, 'ds_dest_url')],
  [/^yabs\.yandex\.[a-z.]+\/count\//, () => undefined],
];

const MOST_WRAPPERS = 5;

const ownerOf = (url: string): string => domainOf(new URL(url).origin);

/**
 * Where a link on a page of results leads, or null when that is sealed or stays on the engine. Only an
 * engine's own wrappers are opened: `reseller.example/?url=…` leads to the reseller.
 */
export function resultTarget({ href, shown }: ShownLink, pageUrl: string): string | null {
  let stated = shown;
  let url = parseWebUrl(href);
  let wrappers = 0;
  for (; url; wrappers++) {
    const place = url.hostname + url.pathname;
    const [, unwrap] = WRAPPERS.find(([pattern]) => pattern.test(place)) ?? [];
    if (!unwrap) break;
    stated = parameter(url, 'ad_domain') ?? stated;
    url = wrappers < MOST_WRAPPERS ? parseWebUrl(unwrap(url) ?? '') : null;
  }
  const target = url && cleanUrl(url.href);
  if (target && domainOf(target) === domainOf(pageUrl)) return unwrapRedirect(target);
  const advertised = wrappers > 0 && stated ? parseTypedUrl(stated.trim().split(/[\s,›]/)[0] ?? '') : null;
  // An ad may go through a tracker of the advertiser's, and engines make it end on the domain that it shows.
  return advertised && (!target || ownerOf(target) !== ownerOf(advertised)) ? advertised : target;
}
