import { setTimeout as sleep } from 'node:timers/promises';
import { claimOfRecord } from '../../core/directory/claims/record-claim.ts';
import { compareEditions, type Held } from '../../core/directory/exchange/editions.ts';
import { countImport, type Placement } from '../../core/directory/exchange/import-counts.ts';
import { distinct, present } from '../../core/lists.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import type { ImportCounts } from '../../core/protocol/routes/exports.ts';
import { idByContent } from '../../core/records/kinds/export.ts';
import type { Database } from '../store/database.ts';
import { replaceClaims } from './claims.ts';
import { addRecord } from './intake.ts';
import { EACH, jsonRows } from './json-rows.ts';
import { refreshDirectory } from './refresh.ts';
import { markWanted } from './regions.ts';

/** A record that an earlier edition of the file held, and this one does not. */
export interface MissingRecord {
  claim: string;
  name: string;
}

const STEP_MS = 80;
/** A process that waits for the write lock asks for it every 25 ms at first, and must find it free. */
const REST_MS = 26;

/** Adds records, to be weighed with all other evidence. One that was imported before is replaced. */
export async function importRecords(
  db: Database,
  records: SourceRecord[],
  onProgress?: (message: string) => void,
): Promise<ImportCounts & { missing: MissingRecord[] }> {
  const known = new Set(
    jsonRows<string>(db, 'SELECT json_quote(id) AS json FROM establishments WHERE body IS NOT NULL'),
  );
  const claims = records.map(claimIdOf);
  const withoutIds = records.map(claimWithoutId);
  const held = jsonRows<Held>(db, 'SELECT json_array(claim, series) AS json FROM imported_records');
  const renewed = new Map(withoutIds.map((earlier, at) => [earlier, claims[at]]));
  const { series, missing } = compareEditions(
    held.map(([claim, from]) => [renewed.get(claim) ?? claim, from]),
    claims,
  );

  await inSteps(db, records, (record, at) => {
    addRecord(db, record);
    onProgress?.(`Stored ${at} of ${records.length} records`);
  });
  await inSteps(db, [...claims, ...missing], (claim) =>
    db.run('INSERT OR REPLACE INTO imported_records VALUES (?, ?)', claim, series),
  );
  await settle(db, () => onProgress?.('Matching the records with the directory'));
  const current = new Set(claims);
  const replaced = present(withoutIds).filter((claim) => !current.has(claim));
  await removeRecords(db, storedClaims(db, replaced));

  const entries = new Map(
    entriesOf(db, claims).map(({ claim, ...entry }) => [claim, { ...entry, isNew: !known.has(entry.id) }]),
  );
  await inSteps(db, distinct([...entries.values()].map(({ id }) => id)), (id) => markWanted(db, [id]));
  return {
    ...countImport(records, (record) => entries.get(claimIdOf(record))),
    missing: storedClaims(db, missing),
  };
}

/** An entry goes with its records, unless other evidence holds it. */
export async function removeRecords(db: Database, records: MissingRecord[]): Promise<void> {
  await inSteps(db, records, ({ claim }) => {
    replaceClaims(db, claim, []);
    db.run('DELETE FROM imported_records WHERE claim = ?', claim);
  });
  await settle(db);
}

const claimIdOf = (record: SourceRecord): string => claimOfRecord(record).id;

/** What an export's entry was stored as, if it once came in an export that had no ids. */
const claimWithoutId = (record: SourceRecord): string | null =>
  record.source === 'import' ? claimIdOf({ ...record, id: idByContent(record) }) : null;

const storedClaims = (db: Database, ids: string[]): MissingRecord[] =>
  jsonRows(
    db,
    `SELECT json_object('claim', id, 'name', coalesce(body ->> 'name', body ->> '$.links[0]', body ->> '$.phones[0]', '?'))
     AS json FROM claims WHERE id IN ${EACH}`,
    JSON.stringify(ids),
  );

/** One for each claim that is part of an entry. */
const entriesOf = (db: Database, claims: string[]): (Omit<Placement, 'isNew'> & { claim: string })[] =>
  jsonRows(
    db,
    `SELECT json_object('claim', claims.id, 'id', entry.id, 'isHidden', json(iif(hidden, 'true', 'false')),
       'phones', entry.body -> 'phones', 'officialUrl', entry.body ->> 'officialUrl',
       'otherUrls', json(coalesce(entry.body -> 'otherUrls', '[]'))) AS json
     FROM claims JOIN establishments AS entry ON entry.id = establishment_id WHERE claims.id IN ${EACH}`,
    JSON.stringify(claims),
  );

/** Commits often, so that other commands and the companion go on meanwhile. */
async function inSteps<Item>(
  db: Database,
  items: Item[],
  work: (item: Item, at: number) => unknown,
): Promise<void> {
  const left = items.entries();
  const step = (): boolean => {
    const deadline = performance.now() + STEP_MS;
    for (const [at, item] of left) {
      work(item, at);
      if (performance.now() > deadline) return false;
    }
    return true;
  };
  while (!db.transaction(step)) await sleep(REST_MS);
}

async function settle(db: Database, onStep?: () => void): Promise<void> {
  while (!refreshDirectory(db, { budgetMs: STEP_MS })) {
    onStep?.();
    await sleep(REST_MS);
  }
}
