import type { RouteRequest, RouteResponse } from '../../core/protocol/routes/api.ts';
import { describeRemarks } from '../../core/records/describe.ts';
import { importRecords, removeRecords } from '../directory/import.ts';
import { reconcileMembers } from '../directory/members.ts';
import { readRecords } from '../inputs/records/read.ts';
import { loadProfile } from '../models/load-profiles.ts';
import type { Database } from '../store/database.ts';

export async function importUpload(
  db: Database,
  { base64, profile, removeMissing, ...options }: RouteRequest<'directory/import'>,
): Promise<RouteResponse<'directory/import'>> {
  const file = await readRecords(Buffer.from(base64, 'base64'), 'the file', {
    ...options,
    profile: loadProfile(profile),
  });
  const { missing, ...counts } = await importRecords(
    db,
    file.rows.map(({ record }) => record),
  );
  if (removeMissing) await removeRecords(db, missing);
  return { ...counts, missing: missing.map(({ name }) => name), problems: describeRemarks(file) };
}

export async function reconcileUpload(
  db: Database,
  { base64, region, profile, ...options }: RouteRequest<'directory/reconcile'>,
): Promise<RouteResponse<'directory/reconcile'>> {
  const reading = { ...options, profile: loadProfile(profile) };
  const { file, results } = await reconcileMembers(db, { region, profile }, (fallbackCountry) =>
    readRecords(Buffer.from(base64, 'base64'), 'the file', { ...reading, fallbackCountry }),
  );
  return { results, problems: describeRemarks(file) };
}
