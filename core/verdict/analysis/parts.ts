import type { Furniture, Page } from '../../protocol/page.ts';

export type Part = 'content' | 'footer' | Furniture['kind'];

/** For each line, the part of the layout that it is in. */
export function partsOf({ lines, footerLines, furniture = [], headings }: Page): Part[] {
  const parts = Array.from<Part>({ length: lines.length }).fill('content');
  const headline = headings.find(({ level }) => level === 1)?.line ?? -1;
  // A wrapper of the whole page may be called "sidebar-left" or "cookies-not-set", and a tag may be left open.
  const holdsContent = (from: number, to: number): boolean =>
    to - from > lines.length * (from <= headline && headline < to ? 0.5 : 0.85);
  if (footerLines.length < 20 || footerLines.length < lines.length * 0.9)
    for (const line of footerLines) parts[line] = 'footer';
  for (const { kind, from, to } of furniture) {
    if (!holdsContent(from, to) && (kind === 'dialog' || parts[from] !== 'footer'))
      parts.fill(kind, from, to);
  }
  return parts;
}
