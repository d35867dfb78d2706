import { existsSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import type { Page } from '../../core/protocol/page.ts';
import { readTextFile } from '../files/text.ts';

export function typedAddress(text: string): string {
  const url = parseTypedUrl(text);
  if (!url) throw new UserError(`"${text}" is not a web address`);
  return url;
}

/** `inn.example` is an address, but a missing `inn.html` or `./inn` is a file that was mistyped. */
function isFile(target: string): boolean {
  if (/^https?:\/\//i.test(target)) return false;
  const looksSaved = /^[^/]*\.(?:[sx]?html?|txt|jsonl?|php)$/i.test(target);
  return existsSync(target) || looksSaved || parseTypedUrl(target) === null;
}

/** Reads the page that the user named. `url` is the address to judge it under. */
export async function readTarget(target: string, url: string | undefined, contact: string): Promise<Page> {
  const address = url === undefined ? undefined : typedAddress(url);
  if (isFile(target)) return pageFromHtml(readTextFile(target), address ?? '');
  const { fetchAsShown } = await import('./fetch-as-shown.ts');
  return fetchAsShown(typedAddress(target), contact, address);
}
