import type { Page, PageLink } from '../protocol/page.ts';
import { cleanUrl, decodeLeniently, linkCleaner, unwrapRedirect } from './url.ts';

/** Sorts links as written (`url` still holds the raw `href`) into web links, phone links and mail domains. */
export function resolveLinks(written: PageLink[], base: string, page: Page): void {
  const lastLine = Math.max(0, page.lines.length - 1);
  const resolve = linkCleaner(base);
  for (const link of written) {
    const href = link.url.trim();
    const line = Math.min(link.line, lastLine);
    if (href.startsWith('#') || href === '') continue;
    if (/^(?:tel|callto):/i.test(href)) {
      page.telLinks.push({ number: decodeLeniently(href.replace(/^\w+:\/*/, '')), text: link.text, line });
    } else if (/^mailto:/i.test(href)) {
      const domain = /@([\w.-]+)/.exec(href)?.[1]?.toLowerCase();
      if (domain && !page.mailDomains.includes(domain)) page.mailDomains.push(domain);
    } else {
      const url = resolve(href);
      if (url === null) continue;
      const target = link.kind === 'anchor' ? unwrapRedirect(url) : null;
      link.url = target ?? url;
      link.line = line;
      if (target) link.via = url;
      page.links.push(link);
    }
  }
}

/** A portal names a domain for each country, where a lodging has a few. */
const MOST_LANGUAGE_HOSTS = 6;

/** `<link hreflang>` as links, one for each other host. */
export function languageLinks(hrefs: string[], base: string): PageLink[] {
  const byHost = new Map<string, string>();
  const hostOf = (url: string): string => url.split('/', 3)[2]?.replace(/^www\./, '') ?? '';
  for (const href of hrefs) {
    const url = href.includes('//') && hostOf(href) !== hostOf(base) ? cleanUrl(href, base) : null;
    if (url && !byHost.has(hostOf(url))) byHost.set(hostOf(url), url);
    if (byHost.size > MOST_LANGUAGE_HOSTS) return [];
  }
  return [...byHost.values()].map((url) => ({
    url,
    text: '',
    kind: 'anchor',
    rel: 'alternate',
    region: 'nav',
    line: 0,
  }));
}
