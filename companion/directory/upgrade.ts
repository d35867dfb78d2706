import { cellKeys } from '../../core/directory/claims/claim-keys.ts';
import type { Claim } from '../../core/directory/claims/claim.ts';
import type { Database } from '../store/database.ts';
import { markCellsAround, saveKeys } from './claims.ts';
import { jsonRows } from './json-rows.ts';

const NEXT = '(SELECT claim FROM claims_to_rekey ORDER BY claim LIMIT 200)';

/** Gives today's keys to claims that an earlier Noren stored, and has them decided again. False when none is left. */
export function rekeyNextClaims(db: Database): boolean {
  if (!db.get('SELECT 1 FROM claims_to_rekey')) return false;
  const claims = jsonRows<Claim>(db, `SELECT body AS json FROM claims WHERE number IN ${NEXT}`);
  db.run(`DELETE FROM claim_keys WHERE claim IN ${NEXT}`);
  db.run(`UPDATE claims SET dirty = 1, nearby = NULL WHERE number IN ${NEXT}`);
  db.run(`DELETE FROM claims_to_rekey WHERE claim IN ${NEXT}`);
  saveKeys(db, claims);
  markCellsAround(db, claims.flatMap(cellKeys));
  return true;
}
