import type { Page } from '../protocol/page.ts';
import { emptyPage } from './empty.ts';

export function pageFromText(
  text: string,
  { url = '', title = '' }: { url?: string; title?: string } = {},
): Page {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  return { ...emptyPage(url), title, lines: lines.filter(Boolean) };
}
