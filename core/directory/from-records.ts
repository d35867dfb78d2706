import { present } from '../lists.ts';
import type { SourceRecord } from '../protocol/establishment.ts';
import { atOnce, mapInSteps, type Steps } from '../steps.ts';
import type { DecidedEstablishment } from './choose/changes.ts';
import { claimOfRecord } from './claims/record-claim.ts';
import { claimsOfVisits, establishmentsOfClaims, type Visit } from './in-memory.ts';

export interface RecordedEstablishment {
  entry: DecidedEstablishment;
  /** Those that describe it. */
  records: SourceRecord[];
}

/** The directory that records alone give: the same as the companion's after an import. */
export const establishmentsOfRecords = (records: SourceRecord[]): RecordedEstablishment[] =>
  atOnce(decideRecords(records));

/** With the visits to their sites, and beside the records of `others`, which stay as they were decided. */
export function* decideRecords(
  records: SourceRecord[],
  visits: Visit[] = [],
  others: SourceRecord[][] = [],
): Steps<RecordedEstablishment[]> {
  const read = yield* mapInSteps(records, (record) => ({ record, claim: claimOfRecord(record) }));
  // Reading a record again replaces it.
  const byId = new Map(read.map((each) => [each.claim.id, each]));
  const claims = [...[...byId.values()].map(({ claim }) => claim), ...claimsOfVisits(visits)];
  const context = yield* mapInSteps(others, (some) => some.map(claimOfRecord));
  return (yield* establishmentsOfClaims(claims, visits, context))
    .map(({ entry, claims: own }) => ({ entry, records: present(own.map(({ id }) => byId.get(id)?.record)) }))
    .filter((decided) => decided.records.length > 0);
}
