import { decodeLeniently } from '../page/url.ts';
import { KINDS, namedFeature, wordFeatures, type Feature } from './features.ts';

/** A URL in the parts that say what it leads to. An index file counts as its folder. */
export interface UrlParts {
  host: string;
  folders: string[];
  /** Empty for a folder. */
  file: string;
  query: string;
}

export const DEEPEST_FOLDER = 5;

const PARTS = /^[^/]*\/\/(?:www\.)?([^/?#]*)\/?([^?#]*)\??([^#]*)/;
const INDEX_FILE = /^(?:index|default|home|welcome)\.\w+$/i;
const NOT_A_PAGE =
  /\.(?:pdf|ps|gz|z|zip|tar|tgz|jpe?g|png|gif|webp|svg|mp[34g]|mov|avi|wav|docx?|xlsx?|pptx?|txt|css|js|xml|ics|exe|dmg)$/i;

export function urlPartsOf(url: string): UrlParts {
  const [, host = '', path = '', query = ''] = PARTS.exec(url) ?? [];
  const folders = (path.includes('%') ? decodeLeniently(path) : path).split('/');
  const last = folders.pop() ?? '';
  if (last && !last.includes('.')) folders.push(last);
  return { host, folders, file: last.includes('.') && !INDEX_FILE.test(last) ? last : '', query };
}

/** Where a link goes from its page: to another host, down from the page's folder, within it, up, or across. */
export const DIRECTIONS = ['out', 'down', 'within', 'up', 'across'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function directionOf(from: UrlParts, to: UrlParts): Direction {
  if (from.host !== to.host) return 'out';
  let shared = 0;
  while (shared < from.folders.length && from.folders[shared] === to.folders[shared]) shared++;
  if (shared === from.folders.length) return shared === to.folders.length ? 'within' : 'down';
  return shared === to.folders.length ? 'up' : 'across';
}

/** What a URL says on any site: its words and its shape. */
export function urlFeatures({ folders, file, query }: UrlParts): Feature[] {
  const stem = file.replace(/\.\w+$/, '');
  const repeatsFolder = stem.toLowerCase() === folders.at(-1)?.toLowerCase().replace(/^~/, '');
  const isFolder = !file || repeatsFolder;
  const name = isFolder ? (folders.at(-1) ?? '') : stem;
  const above = isFolder ? folders.slice(0, -1) : folders;
  const form = NOT_A_PAGE.test(file) ? 'download' : isFolder ? 'folder' : 'file';
  const home = folders.findIndex((folder) => folder.startsWith('~'));
  const shapes = [form, `at ${Math.min(above.length, DEEPEST_FOLDER)}`, `name ${outlineOf(name, 4)}`];
  if (home >= 0) shapes.push(`${Math.min(above.length - home, 2)} under a home`);
  if (query) shapes.push('query');
  return [
    ...wordFeatures(KINDS.name, `${name} ${query}`, 4),
    ...wordFeatures(KINDS.folder, above.toReversed().join(' '), 5),
    ...shapes.map((shape) => namedFeature(KINDS.shape, shape)),
  ];
}

/** The sets of URLs on its own site that a URL belongs to: host, folder, and pattern. */
export function urlGroups({ host, folders, file, query }: UrlParts): Feature[] {
  const above = file ? folders : folders.slice(0, -1);
  const ending = `${file && 'file'}?${query.replace(/=[^&]*/g, '')}`;
  const pattern = `${above.slice(0, -1).join('/').replace(/\d+/g, '0')}/*/${ending}`;
  return [host, `${host}/${above.join('/')}/`, `${host}/${pattern}`].map((group) =>
    namedFeature(KINDS.group, group),
  );
}

/** A text's word shape, cut to `length`: `CS414 Notes` is `A0 Aa`. */
export function outlineOf(text: string, length: number): string {
  let outline = '';
  for (let at = 0; at < text.length && at < 24 && outline.length < length; at++) {
    const sign = signOf(text[at]!);
    if (!outline.endsWith(sign)) outline += sign;
  }
  return outline;
}

function signOf(character: string): string {
  if (character > '~') return 'x';
  if (character >= 'a' && character <= 'z') return 'a';
  if (character >= 'A' && character <= 'Z') return 'A';
  return character >= '0' && character <= '9' ? '0' : character;
}
