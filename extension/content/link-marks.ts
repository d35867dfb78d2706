import { cleanUrl, unwrapRedirect } from '../../core/page/url.ts';
import type { Overlays } from '../messaging/tab-messages.ts';

const STYLE =
  'display: inline-block; margin: 0 0.3em; padding: 0 0.4em; border-radius: 1em; background: #0f5c34;' +
  'color: #fff; font: 600 11px/16px system-ui, sans-serif; vertical-align: middle;';

let marks: HTMLElement[] = [];

export function showLinkMarks(wanted: Overlays['linkMarks']): void {
  for (const mark of marks) mark.remove();
  marks = [];
  if (!wanted?.urls.length) return;

  const urls = new Set(wanted.urls);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href]')) {
    const url = cleanUrl(link.href);
    if (!url || !urls.has(unwrapRedirect(url) ?? url)) continue;
    const mark = markFor(wanted.text);
    link.after(mark);
    marks.push(mark);
  }
}

function markFor(text: string): HTMLElement {
  const mark = Object.assign(document.createElement('noren-mark'), {
    role: 'img',
    ariaLabel: text,
    title: text,
  });
  mark.style.cssText = STYLE;
  // In a shadow tree the mark is no part of the text that Noren reads next time.
  mark.attachShadow({ mode: 'closed' }).append('✓✓');
  return mark;
}
