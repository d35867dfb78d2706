import { urlKey } from './url.ts';

/** A single-page site's route, or '' on its front page and on any other site. */
export const routeOf = (url: string): string =>
  (/^[^#]*(#[/!].*)/.exec(url)?.[1] ?? '').replace(/(?<![/!#])[/!#]+$/, '');

/** As `urlKey`, but a single-page site's route stays: `/#/privacy` and `/#/list` are two pages to a reader. */
export const labelKey = (url: string): string => urlKey(url) + routeOf(url);

const SITE_STARTS = ['http://', 'https://', 'http://www.', 'https://www.'];
const bare = (key: string): string => key.replace(/^https?:\/\/(www\.)?/, '');

/** The keys under which one page may have been labelled: with http or https, and with or without www. */
export const spellingsOf = (key: string): string[] => [key, ...SITE_STARTS.map((start) => start + bare(key))];

export const isSamePage = (a: string, b: string): boolean => bare(labelKey(a)) === bare(labelKey(b));
