import { countryOf } from '../../page/country.ts';
import { foldText } from '../../page/fold.ts';
import { findPhones } from '../../page/phones/phones.ts';
import { urlKey } from '../../page/url.ts';
import type { Page } from '../../protocol/page.ts';
import { distinct, groupBy, shortestFirst } from '../../lists.ts';

// The extraction of Takagi et al., "An Automatic Collection System for Official Accommodation Websites".

export interface PaperSettings {
  /** Starts of the region's numbers, in E.164. */
  prefixes: string[];
  country: string | null;
  /** The paper's l: a page with this many numbers is a list page. */
  listThreshold: number;
  titleWords: string[];
  /** A page with none of these is dropped. */
  lodgingWords: string[];
}

export interface PaperPage {
  url: string;
  title: string;
  phones: string[];
  /** Keys of the pages that it links to. */
  links: string[];
}

export interface PaperAnswer {
  phone: string;
  official: PaperPage;
  linkedFrom: string[];
}

/** The paper's words are found anywhere in a text, in either case and width. */
const hasAny = (text: string, words: string[]): boolean => {
  const folded = foldText(text);
  return words.some((word) => folded.includes(foldText(word)));
};

/** Null for a page that plays no part: it has no lodging word, or none of the region's numbers. */
export function paperPageOf(page: Page, settings: PaperSettings): PaperPage | null {
  if (!hasAny([page.title, ...page.lines].join('\n'), settings.lodgingWords)) return null;
  const phones = findPhones(page, countryOf(page, settings.country)).map(({ number }) => number);
  if (!phones.some((phone) => isRegional(phone, settings))) return null;
  return {
    url: page.url,
    title: page.title,
    phones,
    links: distinct(page.links.map(({ url }) => urlKey(url))),
  };
}

const isRegional = (phone: string, { prefixes }: PaperSettings): boolean =>
  prefixes.length === 0 || prefixes.some((prefix) => phone.startsWith(prefix));

/** `follow` gives the key that a link's key ends at after redirects. */
export function paperAnswers(
  pages: PaperPage[],
  settings: PaperSettings,
  follow = (key: string): string => key,
): PaperAnswer[] {
  // Step 1: a page with l or more numbers is a list page.
  const isList = (page: PaperPage): boolean => page.phones.length >= settings.listThreshold;
  // Step 2: each number's group is all the pages that print it, lists included.
  const groups = groupBy(pages, ({ phones }) => phones.filter((phone) => isRegional(phone, settings)));
  const targets = new Map(pages.map((page) => [page, new Set(page.links.map(follow))]));
  return [...groups].flatMap(([phone, group]) => {
    const plain = group.filter((page) => !isList(page));
    // Step 3: it is a lodging's number if two non-list pages have a title word.
    if (plain.filter(({ title }) => hasAny(title, settings.titleWords)).length < 2) return [];
    // Step 4: the non-list page with the most links from the group wins, then the shortest address.
    const answers = plain.map((official) => {
      const key = urlKey(official.url);
      const linking = group.filter((page) => page !== official && targets.get(page)?.has(key));
      return { phone, official, linkedFrom: linking.map(({ url }) => url).sort() };
    });
    return answers
      .sort(
        (a, b) => b.linkedFrom.length - a.linkedFrom.length || shortestFirst(a.official.url, b.official.url),
      )
      .slice(0, 1);
  });
}
