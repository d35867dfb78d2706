import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { distinct, present } from '../core/lists.ts';

/** No file of it is bundled, but the chains and brands in core/generated/ are derived from it. */
const CHAINS_SOURCE = 'node_modules/name-suggestion-index';

const SUFFIX_LIST = `The Public Suffix List, which tldts holds (MPL-2.0)
Source: https://publicsuffix.org/list/
Licence: https://mozilla.org/MPL/2.0/`;

interface Manifest {
  name: string;
  version: string;
  license: string;
  author?: string | { name: string };
  repository?: string | { url: string };
}

/** Noren's licence, then that of each package that one of these bundled files belongs to, and of the data in every build. */
export function licencesOf(files: string[]): string {
  const folders = [CHAINS_SOURCE, ...files].flatMap(
    (file) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  );
  const notices = [
    `Noren (MIT)\n\n${textOf('LICENSE')}`,
    ...distinct(distinct(folders).map(noticeOf)).sort(),
    SUFFIX_LIST,
    textOf('scripts/turkish/NOTICE.txt'),
  ];
  return `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

const textOf = (file: string): string => readFileSync(file, 'utf8').trim();

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = JSON.parse(
    textOf(join(folder, 'package.json')),
  ) as Manifest;
  const source = typeof repository === 'object' ? repository.url : repository;
  const heading = present([`${name} ${version} (${license})`, source && `Source: ${source}`]).join('\n');
  const texts = readdirSync(folder)
    .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
    .map((file) => textOf(join(folder, file)));
  if (texts.length > 0) return [heading, ...texts].join('\n\n');
  if (license !== 'MIT') throw new Error(`${name} is bundled, but has no licence text to pass on.`);
  const holder = typeof author === 'object' ? author.name : (author ?? `the authors of ${name}`);
  return `${heading}\n\n${textOf('LICENSE').replace(/^Copyright.*/m, `Copyright (c) ${holder}`)}`;
}
