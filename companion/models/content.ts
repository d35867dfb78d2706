import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Page } from '../../core/protocol/page.ts';
import { labelKey } from '../../core/page/label-address.ts';

/** What is kept of a labelled page. The markup lets a selector that is chosen later apply to it. */
export interface Content {
  page: Page;
  html?: string;
}

export function packContent({ page, html }: Content): Uint8Array {
  const json = JSON.stringify({ page, html });
  // zlib's default buffer is 16 KB a call, which thousands of short texts would each hold on to.
  return deflateRawSync(json, { level: 1, chunkSize: 1024 + (json.length >> 1) });
}

export const unpackContent = (packed: Uint8Array): Content =>
  JSON.parse(inflateRawSync(packed).toString()) as Content;

export const digestOf = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\0')).digest('hex').slice(0, 24);

/** Labels with the same key are about the same page. */
export function pageKeyOf(url: string, page: Page | null): string {
  return url ? labelKey(url) : digestOf(page?.title ?? '', page?.lines.join('\n') ?? '');
}
