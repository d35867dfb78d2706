import { messageOf, UserError } from '../../../core/errors.ts';
import { websiteIn } from '../../../core/sources/common/fields.ts';
import { openInput, type Input } from '../open.ts';
import { archivedPages } from '../warc.ts';
import { readRecords, type Records } from './read.ts';

export interface Seeds {
  urls: string[];
  /** One line for each skipped line of the file. */
  problems: string[];
}

/** The addresses in a URL list, a CSV, a bookmarks export or a WARC. It throws when there are none. */
export async function readSeedFile(path: string): Promise<Seeds> {
  const input = await openInput(path);
  const { urls, problems } = input.format === 'warc' ? await seedsInArchive(path) : seedsInText(input, path);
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

function seedsInText(input: Input, path: string): Seeds {
  try {
    return seedsOf(readRecords(input, null));
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

function seedsOf(content: Records): Seeds {
  if (content.kind === 'overpass') {
    const urls = content.elements.flatMap(
      ({ tags }) => websiteIn(tags.website ?? tags['contact:website']) ?? [],
    );
    return { urls, problems: [] };
  }
  const isTable = content.kind === 'table';
  const problems = isTable ? content.problems.filter(({ column }) => column === 'website') : content.problems;
  return {
    urls: isTable ? content.rows.flatMap(({ website }) => website ?? []) : content.urls,
    problems: problems.map(({ line, text }) => `line ${line}: ${text}`),
  };
}
