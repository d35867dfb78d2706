import type { Claim } from '../../core/official/directory/claim.ts';
import { claimKeys, soughtKeys } from '../../core/official/directory/keys.ts';
import type { Database } from '../store/database.ts';
import { removeIfUnclaimed } from './establishments.ts';
import { EACH, jsonRows } from './json-rows.ts';

export interface StoredClaim {
  number: number;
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
  for (const claim of claims) {
    const body = wanted.get(claim.id) ?? '';
    if (bodies.get(claim.id) !== body) saveClaim(db, origin, claim, body, bodies.has(claim.id));
  }
  for (const [number, id] of stored) if (!wanted.has(id)) deleteClaim(db, number);
}

function saveClaim(db: Database, origin: string, claim: Claim, body: string, isStored: boolean): void {
  const saved = db.get<{ number: number }>(
    `INSERT INTO claims (id, origin, profile, domain, dirty, body) VALUES (?, ?, ?, ?, 1, ?)
     ON CONFLICT (id) DO UPDATE SET dirty = 1, body = excluded.body RETURNING number`,
    claim.id,
    origin,
    claim.profile,
    claim.domain,
    body,
  );
  if (!saved) return;
  if (isStored) db.run('DELETE FROM claim_keys WHERE claim = ?', saved.number);
  db.run(
    'INSERT OR IGNORE INTO claim_keys SELECT value, ? FROM json_each(?)',
    saved.number,
    JSON.stringify(claimKeys(claim)),
  );
}

function deleteClaim(db: Database, number: number): void {
  const deleted = db.get<{ component: number; establishment_id: string | null; domain: string }>(
    'DELETE FROM claims WHERE number = ? RETURNING component, establishment_id, domain',
    number,
  );
  if (!deleted) return;
  db.run('DELETE FROM claim_keys WHERE claim = ?', number);
  db.run('UPDATE claims SET dirty = 1 WHERE component = ?', deleted.component);
  db.run('UPDATE domains SET needs_standing = 1 WHERE domain = ?', deleted.domain);
  if (deleted.establishment_id) removeIfUnclaimed(db, deleted.establishment_id);
}

/**
 * The next dirty claims, with all that is joined to them by keys now or was when last decided. Nothing outside
 * this set can affect their establishments. Empty when nothing is dirty.
 */
export function nextDirtyClaims(db: Database): StoredClaim[] {
  const found = new Map<number, StoredClaim>();
  const [sought, components] = [new Set<string>(), new Set<number>()];
  let numbers = jsonRows<number>(db, `SELECT number AS json FROM claims WHERE dirty LIMIT ${BATCH}`);
  while (numbers.length > 0) {
    const rows = jsonRows<StoredClaim & { component: number | null }>(
      db,
      `SELECT json_object('number', number, 'component', component, 'establishmentId', establishment_id,
         'findings', findings, 'claim', json(body)) AS json FROM claims WHERE number IN ${EACH}`,
      JSON.stringify(numbers),
    );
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
