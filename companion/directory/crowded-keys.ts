import { sharedKeys } from '../../core/directory/claims/claim-keys.ts';
import type { Claim } from '../../core/directory/claims/claim.ts';
import { distinct } from '../../core/lists.ts';
import type { Database } from '../store/database.ts';
import { jsonRows } from './json-rows.ts';

/** A phone, an address or a site under more names than this, or a name in more places, identifies nothing. */
const CROWD = 40;

/** What tells the holders of a key apart. Hundreds of pages that repeat one hotel's details are no crowd. */
const VARIANT = `iif(sought.value GLOB '* name:*',
  json_array(body ->> '$.phones[0]', body ->> 'address', body ->> 'position', iif(body ->> 'kind' = 'record', number, NULL)),
  json_array(body ->> 'name', round(body ->> '$.position.lat', 3), round(body ->> '$.position.lon', 3)))`;

const CROWDED = `SELECT json_quote(value) AS json FROM json_each(?) AS sought
  WHERE EXISTS (SELECT 1 FROM claim_keys WHERE claim_keys.key = sought.value LIMIT 1 OFFSET ${CROWD})
  AND (SELECT count(*) FROM (
    SELECT DISTINCT ${VARIANT} FROM claim_keys CROSS JOIN claims ON number = claim
    WHERE claim_keys.key = sought.value LIMIT ${CROWD + 1}
  )) > ${CROWD}`;

/** Sets the `crowdedKeys` of claims, so that thousands on one phone or with one name are still decided one by one. */
export function crowdMarker(db: Database): (claims: Claim[]) => void {
  const [asked, crowded] = [new Set<string>(), new Set<string>()];
  return (claims) => {
    const keys = distinct(claims.flatMap(sharedKeys)).filter((key) => !asked.has(key) && asked.add(key));
    for (const key of jsonRows<string>(db, CROWDED, JSON.stringify(keys))) crowded.add(key);
    for (const claim of claims) claim.crowdedKeys = sharedKeys(claim).filter((key) => crowded.has(key));
  };
}
