import type { Page } from '../protocol/page.ts';

/** One of these says about as much as three Latin letters. */
const DENSE_LETTERS = /[\u3040-\u9fff\uac00-\ud7af]/g;

/** How much a page says, in Latin letters. Counting stops at `enough`. */
export function textSize({ lines }: Page, enough: number): number {
  let size = 0;
  for (const line of lines) {
    size += line.length;
    if (size < enough) size += 2 * (line.match(DENSE_LETTERS)?.length ?? 0);
    if (size >= enough) break;
  }
  return size;
}

export const anchorCount = ({ links }: Page): number =>
  new Set(links.filter(({ kind }) => kind === 'anchor').map(({ url }) => url)).size;

const TELLING_SIZE = 400;
const TELLING_SIZE_WITH_MENU = 80;

/** Whether a page says too little to show whose it is. It may be a wall in words that we do not know. */
export function isThin(page: Page): boolean {
  const size = textSize(page, TELLING_SIZE);
  return size < TELLING_SIZE && (size < TELLING_SIZE_WITH_MENU || anchorCount(page) < 3);
}
