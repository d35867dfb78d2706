import { messageOf, UserError } from '../../../core/errors.ts';
import { readTextFile } from '../text.ts';
import { websiteIn } from '../../../core/sources/common/fields.ts';
import { parseText, type TextContent } from './text-formats.ts';
import { archivedPages, isArchive } from './warc.ts';

export interface Seeds {
  urls: string[];
  /** One line for each skipped line of the file. */
  problems: string[];
}

/** The addresses in a URL list, a CSV, a bookmarks export or a WARC. It throws when there are none. */
export async function readSeedFile(path: string): Promise<Seeds> {
  const { urls, problems } = (await isArchive(path)) ? await seedsInArchive(path) : seedsInText(path);
  if (urls.length === 0)
    throw new UserError(`${path} holds no web address${problems[0] ? ` (${problems[0]})` : ''}`);
  return { urls: [...new Set(urls)], problems: problems.map((problem) => `${path}: ${problem}`) };
}

async function seedsInArchive(path: string): Promise<Seeds> {
  const seeds: Seeds = { urls: [], problems: [] };
  for await (const finding of archivedPages(path)) {
    if ('page' in finding) seeds.urls.push(finding.page.url);
    if ('notice' in finding) seeds.problems.push(finding.notice);
  }
  return seeds;
}

function seedsInText(path: string): Seeds {
  const text = readTextFile(path);
  try {
    return seedsOf(parseText(text, null));
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function seedsOf(content: TextContent): Seeds {
  if (content.format === 'overpass') {
    const urls = content.elements.flatMap(
      ({ tags }) => websiteIn(tags.website ?? tags['contact:website']) ?? [],
    );
    return { urls, problems: [] };
  }
  const isTable = content.format === 'table';
  const problems = isTable ? content.problems.filter(({ column }) => column === 'website') : content.problems;
  return {
    urls: isTable ? content.rows.flatMap(({ website }) => website ?? []) : content.urls,
    problems: problems.map(({ line, text }) => `line ${line}: ${text}`),
  };
}
