import { readFileSync } from 'node:fs';
import { hash32 } from '../../core/hash.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { dataPath, readDataLines } from '../data.ts';

export const HOSTS = 50;
export const REAL_PAGES = 2000;

/** A web of numbered pages, page `n` being on host `n % HOSTS`. */
export type PageMaker = (page: number) => Buffer;
export type AddressOf = (page: number) => string;

/** Paths are spelled in letters, so that they are no URL pattern to a trap budget. */
export const pathOf = (page: number): string =>
  `/${String(page).replace(/\d/g, (digit) => 'ghjkmnpqrs'[Number(digit)] ?? '')}.html`;
export const pageAt = (path: string): number =>
  Number(path.slice(1, -5).replace(/./g, (letter) => String('ghjkmnpqrs'.indexOf(letter))));

/** The saved pages of the lodging set, about lodging or not, whose size in bytes is within the range. */
export function savedPages([least, most]: readonly [number, number]): string[] {
  return shuffled(readDataLines<{ path: string }>('lodging', 'pages.jsonl'), seededRandom(1))
    .map(({ path }) => readFileSync(dataPath('lodging', path), 'latin1'))
    .filter(({ length }) => length >= least && length <= most);
}

/** The pages in turn, with every link turned to another page of this web. */
export function realWeb(sources: string[], addressOf: AddressOf): PageMaker {
  const pages = Array.from({ length: REAL_PAGES }, (_, page) => {
    const retarget = (href: string): string => {
      const chosen = hash32(href) % REAL_PAGES;
      // A relative link stays on its host, as most links of a real site do.
      return /^(https?:)?\/\//i.test(href)
        ? addressOf(chosen)
        : pathOf(chosen - (chosen % HOSTS) + (page % HOSTS));
    };
    const html = (sources[page % sources.length] ?? '')
      .replace(/<(base|i?frame)\b[^>]*>|<meta[^>]*(refresh|robots)[^>]*>/gi, '')
      .replace(
        /\bhref\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))/gi,
        (whole, a?: string, b?: string, c?: string) => {
          const href = a ?? b ?? c ?? '';
          return /^(#|tel:|mailto:|javascript:)/i.test(href) ? whole : `href="${retarget(href)}"`;
        },
      );
    const children = [1, 2, 3].map(
      (child) => `<a href="${addressOf((3 * page + child) % REAL_PAGES)}">More</a>`,
    );
    return Buffer.from(
      html.replace(/<body[^>]*>|^(?![^]*<body)/i, (tag) => `${tag}<p>Page ${page} ${children.join(' ')}</p>`),
      'latin1',
    );
  });
  return (page) => pages[page] ?? Buffer.alloc(0);
}

const SMALL_PAGE_LINKS = 11;

/** An endless tree of 1 KB pages: after 100,000 of them, a million URLs are waiting. */
export function smallWeb(addressOf: AddressOf): PageMaker {
  return (page) => {
    const children = Array.from(
      { length: SMALL_PAGE_LINKS },
      (_, child) => SMALL_PAGE_LINKS * page + child + 1,
    );
    const links = children.map((child) => `<li><a href="${addressOf(child)}">Note ${child}</a></li>`);
    const text = 'A short note on the weather, the harvest and the state of the roads. '.repeat(4);
    return Buffer.from(
      `<!doctype html><title>Note ${page}</title><h1>Note ${page}</h1><p>${text}</p><ul>${links.join('')}</ul>`,
    );
  };
}
