import type { Claim } from '../../core/directory/claims/claim.ts';
import { groupOf } from '../../core/directory/cluster/group.ts';
import { nearbyFinder } from '../../core/directory/cluster/nearby.ts';
import { cellsAround } from '../../core/identity/positions.ts';
import { distinct, groupBy } from '../../core/lists.ts';
import type { Database } from '../store/database.ts';
import { saveKeys } from './claims.ts';
import { EACH, jsonRows } from './json-rows.ts';

const BATCH = 12;
/** More claims than this in one cell are a heap, as where a file gives the town's centre for every row. */
const HEAP = 120;

interface Placed {
  cell: string;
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
  const byCell = groupBy(
    placed.map((row) => ({ ...row, group: groupOf([row.claim]) })),
    ({ cell }) => [cell],
  );
  const changed = cells.flatMap((cell) => {
    const around = cellsAround(cell).flatMap((each) => byCell.get(each) ?? []);
    const nearbyOf = nearbyFinder(around.map(({ group }) => group));
    return (byCell.get(cell) ?? []).flatMap(({ number, nearby: stored, claim, group }) => {
      const nearby = nearbyOf(group);
      return JSON.stringify(nearby) === stored ? [] : { number, claim: { ...claim, nearby } };
    });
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
    `SELECT json_object('cell', cell.value, 'number', number, 'nearby', nearby, 'claim', json(body)) AS json
     FROM json_each(?) AS cell CROSS JOIN claim_keys ON claim_keys.key = cell.value CROSS JOIN claims ON number = claim
     WHERE NOT EXISTS (SELECT 1 FROM claim_keys AS held WHERE held.key = cell.value LIMIT 1 OFFSET ${HEAP})`,
    JSON.stringify(cells),
  );
}
