import { UserError } from '../../core/errors.ts';
import { checkedCorrection } from '../../core/directory/choose/correction.ts';
import { claimOfCorrection } from '../../core/directory/claims/record-claim.ts';
import type { Claim } from '../../core/directory/claims/claim.ts';
import { distinct, present } from '../../core/lists.ts';
import { collectProblem } from '../../core/messages/english.ts';
import { isPaperAnswer, type Correction, type Establishment } from '../../core/protocol/establishment.ts';
import type { Database } from '../store/database.ts';
import { replaceClaims } from './claims.ts';
import { readEstablishment } from './establishments.ts';
import { jsonRows } from './json-rows.ts';
import { refreshDirectory } from './refresh.ts';

/**
 * Adds to the entry's earlier correction. A correction is a claim that remembers whom it was about, so it
 * finds its establishment again however later pages regroup the others.
 */
export function correctEstablishment(db: Database, id: string, correction: Correction): Establishment | null {
  const entry = existing(db, id);
  const merged = { ...entry.correction, ...checkedCorrection(correction, entry.country) };
  // Showing an entry again leaves nothing of having hidden it.
  if (merged.hidden === false && Object.keys(merged).length === 1) return undoCorrection(db, id);
  db.transaction(() => {
    const [first, ...others] = correctionsOf(db, id);
    const links = distinct(present([...(first?.links ?? []), merged.officialUrl]));
    const claim = first ? { ...first, links, correction: merged } : claimOfCorrection(entry, merged);
    replaceClaims(db, claim.id, [claim]);
    db.run('UPDATE claims SET establishment_id = ? WHERE id = ?', id, claim.id);
    for (const other of others) replaceClaims(db, other.id, []);
  });
  refreshDirectory(db);
  return readEstablishment(db, id);
}

/** For a browser's copy of a corrected entry, which this directory may lack or know by another id. */
export function adoptCorrection(db: Database, entry: Establishment): void {
  if (!entry.correction) return;
  if (readEstablishment(db, entry.id)) return void correctEstablishment(db, entry.id, entry.correction);
  const claim = claimOfCorrection(entry, checkedCorrection(entry.correction, entry.country));
  db.transaction(() => replaceClaims(db, claim.id, [claim]));
}

/** Null when the entry rested on the correction alone. */
export function undoCorrection(db: Database, id: string): Establishment | null {
  existing(db, id);
  db.transaction(() => correctionsOf(db, id).forEach((claim) => replaceClaims(db, claim.id, [])));
  refreshDirectory(db);
  return readEstablishment(db, id);
}

function existing(db: Database, id: string): Establishment {
  const entry = readEstablishment(db, id);
  if (entry) return entry;
  if (isPaperAnswer(id)) {
    throw new UserError(collectProblem('paperFixed'));
  }
  throw new UserError(collectProblem('unknownEntry', { id }));
}

function correctionsOf(db: Database, id: string): Claim[] {
  const claims = jsonRows<Claim>(
    db,
    'SELECT body AS json FROM claims WHERE establishment_id = ? ORDER BY id',
    id,
  );
  return claims.filter((claim) => claim.correction);
}
