import type { Claim } from '../../core/directory/claims/claim.ts';
import { HEAP, nearbyIn } from '../../core/directory/cluster/nearby.ts';
import { cellsAround } from '../../core/identity/positions.ts';
import { distinct } from '../../core/lists.ts';
import type { Database } from '../store/database.ts';
import { saveKeys } from './claims.ts';
import { EACH, jsonRows } from './json-rows.ts';

const BATCH = 12;

interface Placed {
  number: number;
  nearby: string | null;
  claim: Claim;
}

/** Works out again what lies near the claims of the next stale cells. Returns false when there were none. */
export function readNextCells(db: Database): boolean {
  const cells = jsonRows<string>(
    db,
    `SELECT json_quote(key) AS json FROM stale_cells ORDER BY key LIMIT ${BATCH}`,
  );
  if (cells.length === 0) return false;
  db.run(`DELETE FROM stale_cells WHERE key IN ${EACH}`, JSON.stringify(cells));
  const placed = claimsIn(db, distinct(cells.flatMap(cellsAround)));
  const found = nearbyIn(
    cells,
    placed.map(({ claim }) => claim),
  );
  const changed = placed.flatMap(({ number, nearby: stored, claim }) => {
    const nearby = found.get(claim);
    return !nearby || JSON.stringify(nearby) === stored ? [] : { number, claim: { ...claim, nearby } };
  });
  const numbers = JSON.stringify(changed.map(({ number }) => number));
  db.run(`DELETE FROM claim_keys WHERE claim IN ${EACH} AND key GLOB '* near:*'`, numbers);
  saveKeys(
    db,
    changed.map(({ claim }) => claim),
  );
  db.run(
    'UPDATE claims SET dirty = 1, nearby = value ->> 1 FROM json_each(?) WHERE number = value ->> 0',
    JSON.stringify(changed.map(({ number, claim }) => [number, JSON.stringify(claim.nearby)])),
  );
  return true;
}

function claimsIn(db: Database, cells: string[]): Placed[] {
  return jsonRows(
    db,
    `SELECT json_object('number', number, 'nearby', nearby, 'claim', json(body)) AS json
     FROM json_each(?) AS cell CROSS JOIN claim_keys ON claim_keys.key = cell.value CROSS JOIN claims ON number = claim
     WHERE NOT EXISTS (SELECT 1 FROM claim_keys AS held WHERE held.key = cell.value LIMIT 1 OFFSET ${HEAP})`,
    JSON.stringify(cells),
  );
}
