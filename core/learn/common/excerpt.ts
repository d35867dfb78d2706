import type { Page } from '../../protocol/page.ts';

/** Where each piece starts, as a share of what is left out, and its share of what is kept. */
const PIECES = [
  { from: 0, share: 0.5 },
  { from: 0.25, share: 0.1 },
  { from: 0.5, share: 0.1 },
  { from: 0.75, share: 0.1 },
  { from: 1, share: 0.2 },
];
const LONGEST_WORD = 30;

/** About `most` characters of a long text: its start, its end, and a little from between. */
export function excerpt(text: string, most: number): string {
  if (text.length <= most) return text;
  let taken = 0;
  const pieces = PIECES.map(({ from, share }) => {
    const start = Math.floor(taken + from * (text.length - most));
    taken += share * most;
    return text.slice(start === 0 ? 0 : wordEnd(text, start), wordEnd(text, start + Math.ceil(share * most)));
  });
  return pieces.join('\n');
}

const wordEnd = (text: string, at: number): number =>
  at + Math.max(0, text.slice(at, at + LONGEST_WORD).search(/[\s、。]/));

/** A page's text. When not all of it can be read, menus and footers are the first to go. */
export function bodyText(page: Page, most: number): string {
  const { lines } = page;
  const lengthOf = (some: string[]): number => some.reduce((sum, line) => sum + line.length + 1, 0);
  if (lengthOf(lines) <= most) return lines.join('\n');
  const content = withoutFurniture(page);
  // An index page is little but links.
  return (lengthOf(content) > most / 10 ? content : lines).join('\n');
}

/** A page's lines, less its menus and footers. */
export function withoutFurniture({ lines, links, footerLines }: Page): string[] {
  const menuLinks = links.filter(({ region, text, line }) => region !== 'main' || text === lines[line]);
  const furniture = new Set([...footerLines, ...menuLinks.map(({ line }) => line)]);
  return lines.filter((_, at) => !furniture.has(at));
}
