import { titleParts } from '../identity/name-cleaning.ts';
import { distinct, groupBy } from '../lists.ts';
import { pageFromText } from '../page/from-text.ts';
import type { Page } from '../protocol/page.ts';
import { siteOf } from '../sites/site.ts';
import { withoutFurniture } from './common/excerpt.ts';
import { foldersOf, siteTextHash } from './common/site-text.ts';
import type { Example, Examples } from './example.ts';

/** What is needed of a self-taught page. Thousands are held at once. */
interface Taught extends Pick<Page, 'lines' | 'lang'> {
  className: string;
  site: string;
  title: string[];
  /** Of every line, title part and folder, menus too. */
  hashes: number[];
}

/** What a fit may learn from the pages that a model classified itself. */
export interface Lessons {
  examples: Example[];
  /** Hashes of the text that nearly all of a site's pages have. */
  siteText: number[];
}

const FEWEST_PAGES_A_SITE = 10;
const SITE_WIDE_SHARE = 0.9;
/** Keeps a snapshot's list near 100 KB. */
const MOST_SITE_TEXTS = 10_000;

/**
 * Taken as they are, such pages teach that a site's menus mean its largest class, which then swallows the
 * rest. So each gives only the text that is its own, and each of the model's `classes` gives equally many,
 * the earliest in `examples`.
 */
export async function lessonsFrom(examples: Examples, classes: readonly string[]): Promise<Lessons> {
  const taught: Taught[] = [];
  for await (const example of examples) taught.push(taughtOf(example));
  const sites = [...groupBy(taught, ({ site }) => [site]).values()].map(splitSite);
  const own = sites.flatMap(({ pages }) => pages);
  const byClass = classes.map((name) => own.filter(({ className }) => className === name));
  const fewest = Math.min(...byClass.map((pages) => pages.length));
  return {
    examples: byClass.flatMap((pages) => pages.slice(0, fewest)).map(exampleOf),
    siteText: sites.flatMap(({ siteText }) => siteText).slice(0, MOST_SITE_TEXTS),
  };
}

function taughtOf({ page, className }: Example): Taught {
  const site = siteOf(page.url);
  const title = titleParts(page.title);
  const hashes = distinct(
    [...title, ...page.lines, ...foldersOf(page.url)].map((text) => siteTextHash(site, text)),
  );
  return { className, site, title, hashes, lines: withoutFurniture(page), lang: page.lang };
}

const exampleOf = ({ className, title, lines, lang }: Taught): Example => ({
  className,
  page: { ...pageFromText(lines.join('\n'), { title: title.join(' ') }), lang },
});

/** Parts one site's pages into what each has alone and what nearly all have. */
function splitSite(ofSite: Taught[]): { pages: Taught[]; siteText: number[] } {
  const pagesWith = groupBy(ofSite, ({ hashes }) => hashes);
  const isOwn = (text: string): boolean => pagesWith.get(siteTextHash(ofSite[0]!.site, text))!.length === 1;
  const least = Math.max(FEWEST_PAGES_A_SITE, ofSite.length * SITE_WIDE_SHARE);
  return {
    pages: ofSite
      .map((page) => ({ ...page, title: page.title.filter(isOwn), lines: page.lines.filter(isOwn) }))
      .filter(({ lines }) => lines.length > 0),
    siteText: [...pagesWith].flatMap(([hash, pages]) => (pages.length >= least ? hash : [])),
  };
}
