import { sharedKeys } from '../../core/directory/claims/claim-keys.ts';
import type { Claim } from '../../core/directory/claims/claim.ts';
import { CROWD, isCrowd } from '../../core/directory/claims/crowds.ts';
import { distinct } from '../../core/lists.ts';
import type { Database } from '../store/database.ts';
import { jsonRows } from './json-rows.ts';

const MUCH_HELD = `SELECT json_quote(value) AS json FROM json_each(?) AS sought
  WHERE EXISTS (SELECT 1 FROM claim_keys WHERE claim_keys.key = sought.value LIMIT 1 OFFSET ${CROWD})`;

function* holdersOf(db: Database, key: string): Iterable<Claim> {
  const sql = `SELECT json_array(number, json(body)) AS json FROM claim_keys CROSS JOIN claims ON number = claim
    WHERE key = ? AND claim > ? ORDER BY claim LIMIT ${CROWD + 1}`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: [number, Claim][] = jsonRows(db, sql, key, after);
    yield* rows.map(([, claim]) => claim);
    after = rows.at(-1)?.[0];
  }
}

/** Sets the `crowdedKeys` of claims, so that thousands on one phone or with one name are still decided one by one. */
export function crowdMarker(db: Database): (claims: Claim[]) => void {
  const [asked, crowded] = [new Set<string>(), new Set<string>()];
  return (claims) => {
    const keys = distinct(claims.flatMap(sharedKeys)).filter((key) => !asked.has(key) && asked.add(key));
    for (const key of jsonRows<string>(db, MUCH_HELD, JSON.stringify(keys)))
      if (isCrowd(key, holdersOf(db, key))) crowded.add(key);
    for (const claim of claims) claim.crowdedKeys = sharedKeys(claim).filter((key) => crowded.has(key));
  };
}
