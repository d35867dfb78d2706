import type { Layout } from '../../core/directory/survey/layout.ts';
import { standingFrom, UNKNOWN_STANDING } from '../../core/directory/choose/reputation.ts';
import type { Findings, Standing } from '../../core/directory/choose/reputation.ts';
import type { Database } from '../store/database.ts';
import { jsonRows } from './json-rows.ts';

const FINDINGS_SAMPLE = 1000;

export function readStanding(db: Database, profile: string, domain: string): Standing {
  const stored = db.get<{ standing: string | null }>(
    'SELECT standing FROM domains WHERE domain = ? AND profile = ?',
    domain,
    profile,
  )?.standing;
  return stored ? (JSON.parse(stored) as Standing) : UNKNOWN_STANDING;
}

/** Works out the standing of the next domain whose findings changed. Returns false when there was none. */
export function weighNextDomain(db: Database): boolean {
  const next = db.get<{ domain: string; profile: string; layout: string | null; standing: string | null }>(
    'SELECT domain, profile, layout, standing FROM domains WHERE needs_standing LIMIT 1',
  );
  if (!next) return false;
  const { domain, profile } = next;
  const ofDomain = 'domain = ? AND profile = ?';
  const findings = jsonRows<Findings>(
    db,
    `SELECT findings AS json FROM claims WHERE ${ofDomain} AND findings IS NOT NULL ORDER BY id LIMIT ${FINDINGS_SAMPLE}`,
    domain,
    profile,
  );
  const layout = next.layout ? (JSON.parse(next.layout) as Layout) : null;
  const standing = JSON.stringify(standingFrom(findings, layout));
  db.run(`UPDATE domains SET needs_standing = 0, standing = ? WHERE ${ofDomain}`, standing, domain, profile);
  if (standing !== (next.standing ?? JSON.stringify(UNKNOWN_STANDING))) {
    db.run(`UPDATE claims SET dirty = 1 WHERE ${ofDomain} AND findings IS NOT NULL`, domain, profile);
  }
  return true;
}
