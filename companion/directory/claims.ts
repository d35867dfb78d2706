import type { Claim } from '../../core/directory/claims/claim.ts';
import { cellKeys, claimKeys, soughtKeys } from '../../core/directory/claims/claim-keys.ts';
import { cellsAround } from '../../core/identity/positions.ts';
import { distinct } from '../../core/lists.ts';
import type { Database } from '../store/database.ts';
import { crowdMarker } from './crowded-keys.ts';
import { removeIfUnclaimed } from './establishments.ts';
import { EACH, jsonRows } from './json-rows.ts';

export interface StoredClaim {
  number: number;
  /** The lowest number among the claims that it was last decided with. */
  component: number | null;
  dirty: number;
  establishmentId: string | null;
  /** As stored, to compare with. */
  findings: string | null;
  claim: Claim;
}

const BATCH = 30;

/** An origin names what a set of claims was read from, so that reading it again replaces them. */
export const pageOrigin = (profile: string, key: string): string => `${profile} page ${key}`;
export const domainOrigin = (profile: string, domain: string): string => `${profile} domain ${domain}`;

/** Claims that are as they were stay clean, which is what keeps a refresh small. */
export function replaceClaims(db: Database, origin: string, claims: Claim[]): void {
  const wanted = new Map(claims.map((claim) => [claim.id, JSON.stringify(claim)]));
  const stored = jsonRows<[number, string, string]>(
    db,
    'SELECT json_array(number, id, body) AS json FROM claims WHERE origin = ?',
    origin,
  );
  const bodies = new Map(stored.map(([, id, body]) => [id, body]));
  const changed = claims.filter(({ id }) => bodies.get(id) !== wanted.get(id));
  const rewritten = stored.filter(([, id, body]) => wanted.has(id) && wanted.get(id) !== body);
  for (const [number] of rewritten) dropKeys(db, number);
  if (changed.length > 0) saveClaims(db, origin, changed);
  for (const [number, id] of stored) if (!wanted.has(id)) deleteClaim(db, number);
}

/** A page may make hundreds of claims, and a call into SQLite costs more than a row, so they go in together. */
function saveClaims(db: Database, origin: string, claims: Claim[]): void {
  const held = heldKeys(db, claims.filter(({ kind }) => kind === 'link').flatMap(soughtKeys));
  // Most links lead to no known site. They need no deciding until a claim that they lead to arrives.
  const isDirty = (claim: Claim): boolean =>
    claim.kind !== 'link' || soughtKeys(claim).some((key) => held.has(key));
  db.run(
    `INSERT INTO claims (id, origin, profile, domain, dirty, body)
     SELECT value ->> 0, ?, value ->> 1, value ->> 2, value ->> 3, value ->> 4 FROM json_each(?) WHERE true
     ON CONFLICT (id) DO UPDATE SET dirty = 1, body = excluded.body, nearby = NULL`,
    origin,
    JSON.stringify(
      claims.map((claim) => [claim.id, claim.profile, claim.domain, isDirty(claim), JSON.stringify(claim)]),
    ),
  );
  saveKeys(db, claims);
  markCellsAround(db, claims.flatMap(cellKeys));
}

export function saveKeys(db: Database, claims: Claim[]): void {
  db.run(
    `INSERT OR IGNORE INTO claim_keys SELECT keys.value, number
     FROM json_each(?) AS given CROSS JOIN claims ON claims.id = given.key CROSS JOIN json_each(given.value) AS keys`,
    JSON.stringify(Object.fromEntries(claims.map((claim) => [claim.id, claimKeys(claim)]))),
  );
}

function dropKeys(db: Database, number: number): void {
  const sql = "SELECT json_quote(key) AS json FROM claim_keys WHERE claim = ? AND key GLOB '* cell:*'";
  markCellsAround(db, jsonRows(db, sql, number));
  db.run('DELETE FROM claim_keys WHERE claim = ?', number);
}

/** A claim that comes or goes changes what lies near its neighbours. */
export function markCellsAround(db: Database, cells: string[]): void {
  if (cells.length === 0) return;
  db.run(
    `INSERT OR IGNORE INTO stale_cells SELECT value FROM json_each(?) AS cell
     WHERE EXISTS (SELECT 1 FROM claim_keys WHERE claim_keys.key = cell.value)`,
    JSON.stringify(distinct(cells.flatMap(cellsAround))),
  );
}

function heldKeys(db: Database, keys: string[]): Set<string> {
  const sql = `SELECT json_quote(value) AS json FROM json_each(?) AS sought
    WHERE EXISTS (SELECT 1 FROM claim_keys WHERE claim_keys.key = sought.value)`;
  return new Set(keys.length > 0 ? jsonRows<string>(db, sql, JSON.stringify(keys)) : []);
}

function deleteClaim(db: Database, number: number): void {
  const deleted = db.get<{ component: number; establishment_id: string | null; domain: string }>(
    'DELETE FROM claims WHERE number = ? RETURNING component, establishment_id, domain',
    number,
  );
  if (!deleted) return;
  dropKeys(db, number);
  db.run('UPDATE claims SET dirty = 1 WHERE component = ?', deleted.component);
  db.run('UPDATE domains SET needs_reputation = 1 WHERE domain = ?', deleted.domain);
  if (deleted.establishment_id) removeIfUnclaimed(db, deleted.establishment_id);
}

/**
 * The next dirty claims, with all that is joined to them by keys now or was when last decided. Nothing outside
 * this set can affect their establishments. Empty when nothing is dirty.
 */
export function nextDirtyClaims(db: Database): StoredClaim[] {
  const found = new Map<number, StoredClaim>();
  const [sought, components] = [new Set<string>(), new Set<number>()];
  const markCrowded = crowdMarker(db);
  let numbers = jsonRows<number>(db, `SELECT number AS json FROM claims WHERE dirty LIMIT ${BATCH}`);
  while (numbers.length > 0) {
    const rows = jsonRows<StoredClaim>(
      db,
      `SELECT json_object('number', number, 'component', component, 'dirty', dirty, 'establishmentId', establishment_id,
         'findings', findings, 'claim', json_set(body, '$.nearby', json(nearby))) AS json FROM claims WHERE number IN ${EACH}`,
      JSON.stringify(numbers),
    );
    markCrowded(rows.map(({ claim }) => claim));
    for (const row of rows) found.set(row.number, row);
    numbers = jsonRows<number>(
      db,
      `SELECT claim AS json FROM claim_keys WHERE key IN ${EACH}
       UNION SELECT number FROM claims WHERE component IN ${EACH}`,
      unseen(
        sought,
        rows.flatMap(({ claim }) => soughtKeys(claim)),
      ),
      unseen(
        components,
        rows.flatMap(({ component }) => component ?? []),
      ),
    ).filter((number) => !found.has(number));
  }
  return [...found.values()];
}

/** Adds the values to `seen`, and returns the new ones as JSON. */
function unseen<Value>(seen: Set<Value>, values: Value[]): string {
  return JSON.stringify(values.filter((value) => !seen.has(value) && seen.add(value)));
}
