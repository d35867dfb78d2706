import { nameMatchesUrl } from '../../identity/names.ts';
import { isWithin, pathOf, pathsOf, siteOf } from '../../sites/site.ts';
import { areAlike, namesOf } from '../../identity/likeness.ts';
import { compareText, groupBy, overlaps } from '../../lists.ts';
import { SECTION_FOLDERS } from '../../sites/providers.ts';
import type { PageSummary } from '../summarise/summarise-page.ts';

export interface Redirect {
  from: string;
  to: string;
  /** `from` used to be an establishment's official site. */
  moved: boolean;
}

/** The stored pages of one site. */
export interface SitePages {
  site: string;
  /** Shallowest first. */
  pages: PageSummary[];
  /** Null when the front page was not fetched. */
  home: PageSummary | null;
}

const DEEPEST_TENANT = 3;

export const namesOnPage = (page: PageSummary): string[] => [
  ...namesOf(page),
  ...page.titles.map(([name]) => name),
];

/** Sorts a domain's pages into sites, finding customers' folders on providers that no list knows. */
export function splitIntoSites(pages: PageSummary[], redirects: Redirect[]): SitePages[] {
  const ordered = pages.toSorted(byDepth);
  return [...groupBy(ordered, ({ url }) => [siteOf(url)])].flatMap(([site, ofSite]) => {
    const tenants = tenantsUnder(site, ofSite, 1, sitePages(site, ofSite, redirects).home, redirects);
    const housed = new Set(tenants.flatMap((tenant) => tenant.pages));
    const rest = ofSite.filter((page) => !housed.has(page));
    return [...(rest.length > 0 ? [sitePages(site, rest, redirects)] : []), ...tenants];
  });
}

function byDepth(a: PageSummary, b: PageSummary): number {
  const bare = (url: string): number => url.replace(/^https?:\/\/(www\.)?/, '').length;
  // Of equal pages the one that still answers comes first, then https, which sorts last.
  return (
    pathsOf(a.url).length - pathsOf(b.url).length ||
    Number(pathOf(a.url) === pathOf(b.url)) * (Number(a.gone !== null) - Number(b.gone !== null)) ||
    compareText(pathOf(a.url), pathOf(b.url)) ||
    bare(a.url) - bare(b.url) ||
    compareText(b.url, a.url)
  );
}

function sitePages(site: string, pages: PageSummary[], redirects: Redirect[]): SitePages {
  const entrances = redirects.filter(({ from }) => pathOf(from) === site).map(({ to }) => pathOf(to));
  // A host that answers its root with "not found" may still have a site under it.
  const real = pages.filter((page) => page.gone !== 'not-found' || page.titles.length > 0);
  const isFront = (path: string): boolean => FRONT_PAGES.test(path.slice(site.length));
  const home = [[site], entrances].map((paths) => real.find(({ url }) => paths.includes(pathOf(url))));
  return { site, pages, home: home[0] ?? home[1] ?? real.find(({ url }) => isFront(pathOf(url))) ?? null };
}

const FRONT_PAGES = /^(?:\/(?:[a-z]{2}|top|home|main|wp|anasayfa)){1,2}$/;

/** A blog files its posts by year. */
export const isDated = (path: string): boolean => /\/20[0-3]\d(?:\/|$)/.test(path);

function tenantsUnder(
  parent: string,
  pages: PageSummary[],
  depth: number,
  landlord: PageSummary | null,
  redirects: Redirect[],
): SitePages[] {
  if (depth > DEEPEST_TENANT || landlord?.frameset) return [];
  const folders = groupBy(pages, ({ url }) => pathsOf(url).slice(depth, depth + 1));
  return [...folders].flatMap(([folder, inFolder]) => {
    const deeper = tenantsUnder(folder, inFolder, depth + 1, landlord, redirects);
    const candidate = sitePages(folder, inFolder, redirects);
    const isSection = SECTION_FOLDERS.has(folder.slice(parent.length + 1));
    if (isSection || isDated(folder) || !standsAlone(candidate, landlord)) return deeper;
    // One tenant further down is a part of this one, if this one has a front page that goes by its name.
    const home = candidate.home;
    const strangers = deeper.filter(
      (inner) => !home || !areAlike(inner.pages.flatMap(namesOnPage), namesOnPage(home)),
    );
    return strangers.length > 0 && !home?.name ? deeper : [candidate];
  });
}

function standsAlone({ site, pages, home }: SitePages, landlord: PageSummary | null): boolean {
  const front = home ?? pages[0];
  const closed = pages.filter((page) => page.closedFolders.includes(site));
  if (!front || closed.length < pages.length / 2 || closed.length === 0) return false;
  const names = namesOnPage(pages.find((page) => page.name) ?? front);
  if (!landlord)
    return !names.some((name) => nameMatchesUrl(name, new URL(front.url).origin) >= 0.6) || !front.name;
  if (isWithin(pathOf(landlord.url), site)) return false;
  const phones = pages.flatMap((page) => page.phones);
  return (
    !areAlike(names.slice(0, 2), namesOnPage(landlord)) &&
    !(landlord.name && overlaps(phones, landlord.phones))
  );
}
