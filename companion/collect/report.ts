import type { Collection } from '../../core/protocol/collection.ts';
import { services } from '../sources/source-list.ts';
import type { Progress } from './records.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function progressLine({
  round,
  step,
  sources,
  pagesFetched,
  pagesWaiting,
  establishments,
}: Progress): string {
  const answers = counted(
    sources.reduce((sum, { answered }) => sum + answered, 0),
    'answer',
  );
  const pages = `${counted(pagesFetched, 'page')} fetched, ${pagesWaiting} waiting`;
  return `Round ${round}, ${step}: ${answers} from sources, ${pages}, ${establishments} found`;
}

export function summaryLine({
  region,
  establishments,
  withSite,
  confirmed,
  pagesFetched,
}: Collection): string {
  const sites = `${withSite} with an official site, ${confirmed} confirmed`;
  return `${region}: ${counted(establishments, 'establishment')}, ${sites}; ${counted(pagesFetched, 'page')} fetched`;
}

/** The sources that failed, and the credit that is due to those that gave something. */
export function sourceNotes({ sources }: Collection): string[] {
  return sources.flatMap(({ source, answered, found, problem }) => {
    const credit = services.find(({ name }) => name === source)?.credit;
    return [
      problem
        ? `${source} failed${answered > 0 ? ` after ${counted(answered, 'answer')}` : ''}: ${problem}.`
        : [],
      credit && found > 0 ? `Includes data from ${credit}` : [],
    ].flat();
  });
}
