import { urlKey } from './url.ts';

/** As `urlKey`, but a single-page site's route stays: `/#/privacy` and `/#/list` are two pages to a reader. */
export function labelKey(url: string): string {
  const route = /^[^#]*(#[/!].*)/.exec(url)?.[1] ?? '';
  return urlKey(url) + route.replace(/(?<![/!#])[/!#]+$/, '');
}

const SITE_STARTS = ['http://', 'https://', 'http://www.', 'https://www.'];
const bare = (key: string): string => key.replace(/^https?:\/\/(www\.)?/, '');

/** The keys under which one page may have been labelled: with http or https, and with or without www. */
export const spellingsOf = (key: string): string[] => [key, ...SITE_STARTS.map((start) => start + bare(key))];

export const isSamePage = (a: string, b: string): boolean => bare(labelKey(a)) === bare(labelKey(b));
