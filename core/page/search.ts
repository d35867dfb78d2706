import { foldToAscii } from './fold.ts';
import { decodeLeniently } from './url.ts';

/** A test for text in a page's title or address, whatever its case, accents or escapes: `caykur` finds `ÇAYKUR`. */
export function pageSearch(query: string): (page: { url: string; title: string }) => boolean {
  const wanted = foldToAscii(query);
  return ({ url, title }) =>
    wanted === '' || foldToAscii(`${url} ${title} ${decodeLeniently(url)}`).includes(wanted);
}
