import type { Furniture, Page } from '../../protocol/page.ts';

export type Part = 'content' | 'footer' | Furniture['kind'];

/** For each line, the part of the layout that it is in. */
export function partsOf({ lines, footerLines, furniture = [], headings }: Page): Part[] {
  const parts = lines.map((): Part => 'content');
  const headlines = headings.filter(({ level }) => level === 1).slice(0, 5);
  // `before[at]` is the length of the text above a line. Menus have many lines, but little text.
  const before = [0];
  for (const line of lines) before.push((before.at(-1) ?? 0) + line.length);
  // A wrapper of the whole page may be called "content-sidebar" or "cookies-not-set", and a tag may be left open.
  const holdsContent = (from: number, to: number): boolean =>
    to - from > lines.length * 0.85 ||
    (headlines.some(({ line }) => from <= line && line < to) &&
      (before[to] ?? 0) - (before[from] ?? 0) > (before.at(-1) ?? 0) * 0.4);
  if (footerLines.length < 20 || footerLines.length < lines.length * 0.9)
    for (const line of footerLines) parts[line] = 'footer';
  for (const { kind, from, to } of furniture) {
    if (!holdsContent(from, to) && (kind === 'dialog' || parts[from] !== 'footer'))
      parts.fill(kind, from, to);
  }
  return parts;
}
