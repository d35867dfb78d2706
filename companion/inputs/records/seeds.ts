import { UserError } from '../../../core/errors.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { describeRemarks } from '../../../core/records/describe.ts';
import { isWarcFile } from '../open.ts';
import { describeSkippedLines } from '../url-list.ts';
import { archivedPages } from '../warc.ts';
import { openLeads } from './leads.ts';

export interface Seeds {
  urls: string[];
  /** What was skipped in the file. */
  problems: string[];
}

/** What can cost a crawl an address. */
const SEED_REMARKS = ['website', 'brokenLine', 'otherKind', 'closed', 'otherSheet'];

/** The addresses in a URL list, a file of records, a bookmarks export or a WARC. It throws when there are none. */
export async function readSeedFile(path: string): Promise<Seeds> {
  const { urls, problems } = await (isWarcFile(path) ? seedsInArchive(path) : seedsInList(path));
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

async function seedsInList(path: string): Promise<Seeds> {
  const leads = await openLeads(path, { profile: lodgingProfile });
  if ('urls' in leads) return { urls: leads.urls, problems: describeSkippedLines(leads) };
  const remarks = leads.remarks.filter(({ code }) => SEED_REMARKS.includes(code));
  return {
    urls: leads.rows.flatMap(({ record }) => record.website ?? []),
    problems: describeRemarks({ ...leads, remarks }),
  };
}
