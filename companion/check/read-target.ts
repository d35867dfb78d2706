import { existsSync } from 'node:fs';
import { UserError } from '../../core/errors.ts';
import { crawlProblem } from '../../core/messages/english.ts';
import { UNKNOWN_ADDRESS } from '../../core/verdict/analysis/scan.ts';
import { pageFromHtml } from '../../core/page/from-html.ts';
import { parseTypedUrl } from '../../core/page/url.ts';
import type { Page } from '../../core/protocol/page.ts';
import { readSavedPage } from '../inputs/saved-page.ts';
import type { ShowingOptions } from './fetch-as-shown.ts';

export function typedAddress(text: string): string {
  const url = parseTypedUrl(text);
  if (!url) throw new UserError(crawlProblem('notAnAddress', { text }));
  return url;
}

/** A page with no address is read under a made-up one, so that its menu's relative links are kept. */
export function savedPage(html: string, url: string | undefined): Page {
  if (url) return pageFromHtml(html, url);
  const page = pageFromHtml(html, UNKNOWN_ADDRESS);
  return { ...page, url: '', canonical: page.canonical?.startsWith(UNKNOWN_ADDRESS) ? null : page.canonical };
}

export async function pageInFile(path: string, address: string | undefined): Promise<Page> {
  const { text, url } = await readSavedPage(path);
  return savedPage(text, address ?? url);
}

/** `inn.example` is an address, but a missing `inn.html` or `./inn` is a file that was mistyped. */
function isFile(target: string): boolean {
  if (/^https?:\/\//i.test(target)) return false;
  const looksSaved = /^[^/]*\.(?:[smx]?html?|mht|txt|jsonl?|php)$/i.test(target);
  return existsSync(target) || looksSaved || parseTypedUrl(target) === null;
}

/** Reads the page that the user named. `url` is the address to judge it under. */
export async function readTarget(
  target: string,
  url: string | undefined,
  options: ShowingOptions,
): Promise<Page> {
  const address = url === undefined ? undefined : typedAddress(url);
  if (isFile(target)) return pageInFile(target, address);
  const { fetchAsShown } = await import('./fetch-as-shown.ts');
  return fetchAsShown(typedAddress(target), options, address);
}
