import { getEncoding } from 'encoding-sniffer/sniffer';
import type { Visit } from '../../core/directory/in-memory.ts';
import { summarisePage, type PageSummary } from '../../core/directory/summarise/summarise-page.ts';
import { emptyPage } from '../../core/page/empty.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { withOnwardLink } from '../../core/page/onward.ts';
import { cleanUrl } from '../../core/page/url.ts';
import { wallOf } from '../../core/page/walls/wall.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { Page } from '../../core/protocol/page.ts';
import { isPrivateHostname } from '../../core/sites/private-address.ts';
import { exchange, type Answer, type Fetch } from '../../core/sources/client/exchange.ts';
import { analysePage } from '../../core/verdict/analysis/analyse-page.ts';

export interface FollowOptions {
  /** It must hand a redirect back, and not follow it. */
  fetch: Fetch;
  /** A record from a private source may give a private address, and one private address may lead to another. */
  mayBePrivate: boolean;
  /** The lodging's. */
  country: string | null;
}

const MOST_HOPS = 10;
const MOST_BYTES = 5 * 2 ** 20;
const SILENCE_MS = 15_000;
/** What a browser there takes a page to be that names no encoding and is not UTF-8. */
const OLD_ENCODINGS: Record<string, string> = {
  JP: 'shift_jis',
  TR: 'windows-1254',
  KR: 'euc-kr',
  CN: 'gbk',
};

/** A browser does not say what a name resolves to, so the names of local networks count as private too. */
function isPrivate(url: string): boolean {
  const { hostname } = new URL(url);
  return isPrivateHostname(hostname) || /^[^.:]+\.?$|\.(?:local|lan|internal|home\.arpa)\.?$/.test(hostname);
}

/** Fetches a listed address without cookies, one hop at a time, so that each is looked at before it is asked. */
export async function follow(
  url: string,
  options: FollowOptions,
): Promise<Visit | 'private' | 'unreachable'> {
  const { fetch, country } = options;
  let [reached, mayBePrivate] = [url, options.mayBePrivate];
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    if (isPrivate(reached) && !mayBePrivate) return 'private';
    mayBePrivate = isPrivate(reached);
    const request = { url: reached, headers: { accept: 'text/html,*/*;q=0.1' }, maxBytes: MOST_BYTES };
    const answer = await exchange(fetch, request, { silenceMs: SILENCE_MS }).catch(() => null);
    if (!answer) break;
    const { location } = answer.headers;
    const isRedirect = answer.status >= 300 && answer.status < 400 && location;
    const page = isRedirect ? null : summaryOf(answer, reached, country);
    const onward = isRedirect ? cleanUrl(location, reached) : page?.movedTo;
    if (!onward) return { url, reached, page };
    reached = onward;
  }
  return 'unreachable';
}

/** Null for what says nothing of the site: a server's error, a wall, or a file. */
function summaryOf(
  { status, headers, bytes }: Answer,
  url: string,
  country: string | null,
): PageSummary | null {
  const summarise = (page: Page): PageSummary => summarisePage(analysePage(page, lodgingProfile, country));
  if (status === 404 || status === 410) return { ...summarise(emptyPage(url)), gone: 'not-found' };
  const type = headers['content-type'] ?? 'text/html';
  if (status !== 200 || !bytes || !type.includes('html')) return null;
  const html = decode(bytes, type, country);
  const page = withOnwardLink(pageFromHtml(html, url), html, headers.refresh);
  return wallOf(page, html) ? null : summarise(page);
}

function decode(bytes: Uint8Array, type: string, country: string | null): string {
  const asUtf8 = new TextDecoder().decode(bytes);
  const encoding = getEncoding(bytes, {
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w.:-]+)/i.exec(type)?.[1],
    defaultEncoding: OLD_ENCODINGS[country ?? ''] ?? 'windows-1252',
  });
  return asUtf8.includes('\ufffd') ? new TextDecoder(encoding).decode(bytes) : asUtf8;
}
