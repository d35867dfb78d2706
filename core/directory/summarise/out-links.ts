import { isLanguageName } from '../../profiles/language-names.ts';
import type { Page, PageLink } from '../../protocol/page.ts';
import { remember } from '../../remember.ts';
import { knownHostKind } from '../../sites/known-hosts.ts';
import { domainOf, isWithin, pathOf, pathsOf, siteOf } from '../../sites/site.ts';
import { distinct } from '../../lists.ts';

const LINKS_READ = 3000;
const EXIT_PATH = /\/(?:out|go|goto|jump|redirect|click|exit|git|yonlendir)(?:\.\w+)?[/?]/i;
const EXIT_TEXT =
  /^(?:公式(?:サイト|HP|ホームページ)|official (?:web)?site|visit (?:web)?site|resm[iî] (?:web )?site|web sitesi)/i;
const AFFILIATE_PARAMETER =
  /[?&](?:aid|aff\w*|a_aid|affiliate\w*|partner(?:_?id)?|a8mat|ortak)=|\/aff(?:iliate)?\//i;

const hostKindOf = remember((origin) => knownHostKind(origin) ?? 'unknown', 2000);
const originOf = (url: string): string => url.slice(0, url.indexOf('/', 8) + 1);

/** Links that leave the site, with those that seem to do so through the site's own redirect. */
export function outLinksOf(page: Page): PageLink[] {
  const site = siteOf(page.url);
  const origin = originOf(page.url);
  const isWholeHost = !site.includes('/');
  const isAtHome = (url: string): boolean =>
    (isWholeHost && url.startsWith(origin) && !url.includes('~')) || siteOf(url) === site;
  return page.links
    .slice(0, LINKS_READ)
    .filter(
      ({ url, kind, text }) =>
        kind !== 'refresh' &&
        (!isAtHome(url) ||
          EXIT_PATH.test(url) ||
          (EXIT_TEXT.test(text) && /\d/.test(url.slice(origin.length)))),
    );
}

/** Whether the link could lead to an establishment's own site, or to its booking engine. */
export function mayBeOwn({ url }: PageLink): boolean {
  const kind = hostKindOf(originOf(url));
  return kind === 'unknown' || kind === 'chain' || kind === 'booking-engine';
}

export const isLanguageLink = ({ rel, text }: PageLink): boolean =>
  rel.includes('alternate') || isLanguageName(text);

export function isAffiliate({ url, via, rel }: PageLink): boolean {
  return (
    rel.includes('sponsored') ||
    [url, via ?? ''].some(
      (each) => AFFILIATE_PARAMETER.test(each) || hostKindOf(originOf(each)) === 'affiliate',
    )
  );
}

/**
 * The folders above a page that none of its links leave, but for one to the host's front page. A provider's
 * customer stays inside their folder; a portal's page leads all over the portal.
 */
export function closedFolders(page: Page): string[] {
  const [site = '', ...paths] = pathsOf(page.url.replace(/[^/]*\.\w+(?:\?.*)?$|\?.*/, ''));
  let folders = paths.slice(0, 3);
  for (const { url } of page.links) {
    if (folders.length === 0) break;
    if (siteOf(url) !== site || pathOf(url) === site) continue;
    folders = folders.filter((folder) => isWithin(pathOf(url), folder));
  }
  return folders;
}

/** Domains that the page gives as its own. A copy often forgets to change them. */
export function ownDomainsOf(page: Page): string[] {
  const addresses = [
    page.canonical,
    page.meta['og:url'],
    ...page.mailDomains.map((domain) => `http://${domain}/`),
  ];
  const written = page.lines
    .slice(-40)
    .flatMap((line) => (line.includes('@') ? (/@([\w-]+\.[\w.-]*\w)/.exec(line)?.[1] ?? []) : []));
  return distinct(
    [...addresses, ...written.map((domain) => `http://${domain}/`)].map((url) => domainOf(url ?? '')),
  )
    .filter(Boolean)
    .slice(0, 4);
}
