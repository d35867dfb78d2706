import { titleParts } from '../identity/name-cleaning.ts';
import { distinct, groupBy } from '../lists.ts';
import { pageFromText } from '../page/from-text.ts';
import type { Page } from '../protocol/page.ts';
import { siteOf } from '../sites/site.ts';
import { withoutFurniture } from './common/excerpt.ts';
import type { Example, Examples } from './example.ts';

/** What is needed of a self-taught page. Thousands are held at once. */
interface Taught extends Pick<Page, 'lines' | 'lang'> {
  className: string;
  site: string;
  title: string[];
}

/**
 * What a fit may learn from the pages that a model classified itself. Taken as they are, they teach that a
 * site's menus mean its largest class, which then swallows the rest. So each page gives only the text that
 * is its own, and each of the model's `classes` gives equally many pages, the earliest in `examples`.
 */
export async function lessonsFrom(examples: Examples, classes: readonly string[]): Promise<Example[]> {
  const taught: Taught[] = [];
  for await (const { page, className } of examples) {
    const { url, title, lang } = page;
    taught.push({
      className,
      site: siteOf(url),
      title: titleParts(title),
      lines: withoutFurniture(page),
      lang,
    });
  }
  const own = [...groupBy(taught, ({ site }) => [site]).values()].flatMap(withoutSharedText);
  const byClass = classes.map((name) => own.filter(({ className }) => className === name));
  const fewest = Math.min(...byClass.map((pages) => pages.length));
  return byClass
    .flatMap((pages) => pages.slice(0, fewest))
    .map(({ className, title, lines, lang }) => ({
      className,
      page: { ...pageFromText(lines.join('\n'), { title: title.join(' ') }), lang },
    }));
}

function withoutSharedText(ofSite: Taught[]): Taught[] {
  const pagesWith = groupBy(ofSite, ({ title, lines }) => distinct([...title, ...lines]));
  const isOwn = (text: string): boolean => pagesWith.get(text)!.length === 1;
  return ofSite
    .map((page) => ({ ...page, title: page.title.filter(isOwn), lines: page.lines.filter(isOwn) }))
    .filter(({ lines }) => lines.length > 0);
}
