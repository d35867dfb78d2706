import { present } from '../lists.ts';
import type { SourceRecord } from '../protocol/establishment.ts';
import type { DecidedEstablishment } from './choose/changes.ts';
import { claimOfRecord } from './claims/record-claim.ts';
import { claimsOfVisits, establishmentsOfClaims, type Visit } from './in-memory.ts';

export interface RecordedEstablishment {
  entry: DecidedEstablishment;
  /** Those that describe it. */
  records: SourceRecord[];
}

/** The directory that records give, with any visits to their sites: the same as the companion's after an import. */
export function establishmentsOfRecords(
  records: SourceRecord[],
  visits: Visit[] = [],
): RecordedEstablishment[] {
  // Reading a record again replaces it.
  const byId = new Map(records.map((record) => [claimOfRecord(record).id, record]));
  const claims = [...[...byId.values()].map(claimOfRecord), ...claimsOfVisits(visits)];
  return establishmentsOfClaims(claims, visits)
    .map(({ entry, claims: own }) => ({ entry, records: present(own.map(({ id }) => byId.get(id))) }))
    .filter((decided) => decided.records.length > 0);
}
