import type { Database } from '../store/database.ts';
import { fitIfStale } from './fit.ts';
import type { JobRequest, Jobs, Report } from './run-job.ts';

const jobs: {
  [Name in keyof Jobs]: (
    db: Database,
    input: Jobs[Name]['input'],
    report: Report,
  ) => Promise<Jobs[Name]['output']>;
} = {
  refit: (db, { model }, report) => fitIfStale(db, model, report),
};

export function doJob<Name extends keyof Jobs>(
  db: Database,
  { name, input }: JobRequest<Name>,
  report: Report,
): Promise<Jobs[Name]['output']> {
  return jobs[name](db, input, report);
}
