import type { ModelSettings } from '../../protocol/model.ts';
import type { Page } from '../../protocol/page.ts';
import { bodyText, excerpt } from './excerpt.ts';

export interface Zone {
  kind: 'body' | 'tag' | 'url';
  text: string;
  weight: number;
  /** The text is also part of the body, where it must not count a second time. */
  inBody: boolean;
}

const isHeading = (selector: string): boolean => /^h[1-6]$/.test(selector);
const isInHead = (selector: string): boolean => /^(title|meta|head)\b(?!-)/.test(selector);
const isExtracted = (selector: string): boolean =>
  selector === 'title' || selector === 'meta' || isHeading(selector);

/** The selectors whose text a `Page` holds only on request. */
export function selectorsOf(settings: ModelSettings): string[] {
  return settings.tags.map(({ selector }) => selector).filter((selector) => !isExtracted(selector));
}

/** The body is cut to about `most` characters, and each other zone to a quarter of that. */
export function zonesOf(page: Page, { tags, urlWeight, learner }: ModelSettings, most: number): Zone[] {
  const zones: Zone[] = [{ kind: 'body', text: bodyText(page, most), weight: 1, inBody: false }];
  if (urlWeight > 0)
    zones.push({ kind: 'url', text: urlText(page.url, learner), weight: urlWeight, inBody: false });
  for (const { selector, weight } of tags) {
    zones.push({ kind: 'tag', text: tagText(page, selector), weight, inBody: !isInHead(selector) });
  }
  return zones
    .filter(({ text }) => text !== '')
    .map((zone) => ({ ...zone, text: excerpt(zone.text, zone.kind === 'body' ? most : most / 4) }));
}

function tagText(page: Page, selector: string): string {
  if (selector === 'title') return page.title;
  if (selector === 'meta') return [page.meta.description, page.meta.keywords].filter(Boolean).join('\n');
  if (!isHeading(selector)) return Object.hasOwn(page.zones, selector) ? page.zones[selector]! : '';
  const headings = page.headings.filter(({ level }) => `h${level}` === selector);
  return headings.map(({ text }) => text).join('\n');
}

/** An address's words, less the scheme, `www`, top-level domain and file ending that all addresses share. */
function urlText(url: string, learner: ModelSettings['learner']): string {
  const [, host = '', rest = ''] = /^(?:[a-z]+:\/\/)?([^/?#]*)([^#]*)/i.exec(url) ?? [];
  const name = host.replace(/^www\d*\.|(\.(co|com|ac|edu|org|gov|net|ne|or))?\.[a-z]+(:\d+)?$/gi, '');
  const path = rest.replace(/\.(s?html?|php|aspx?|jsp)(?=\?|$)/i, '');
  // All of a site's pages share its host, and at the published weight one word of it would decide for them
  // all. So Naive Bayes reads a host only on the front page, which it names.
  const isHostRead = learner !== 'bayes' || /^\/?(index)?$/.test(path);
  return `${isHostRead ? name : ''} ${path.replace(/(%[\da-f]{2})+/gi, decodeEscapes)}`
    .replace(/[-_/.+=&?]+/g, ' ')
    .trim();
}

function decodeEscapes(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    // Old sites escape Shift_JIS or Latin-5 bytes, which give no words.
    return ' ';
  }
}
