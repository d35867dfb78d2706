import type { Layout } from '../../core/directory/survey/layout.ts';
import { reputationFrom, NO_REPUTATION } from '../../core/directory/choose/reputation.ts';
import type { Findings, DomainReputation } from '../../core/directory/choose/reputation.ts';
import type { Database } from '../store/database.ts';
import { jsonRows } from './json-rows.ts';

const FINDINGS_SAMPLE = 1000;

export function readReputation(db: Database, profile: string, domain: string): DomainReputation {
  const stored = db.get<{ reputation: string | null }>(
    'SELECT reputation FROM domains WHERE domain = ? AND profile = ?',
    domain,
    profile,
  )?.reputation;
  return stored ? (JSON.parse(stored) as DomainReputation) : NO_REPUTATION;
}

/** Works out the reputation of the next domain whose findings changed. Returns false when there was none. */
export function weighNextDomain(db: Database): boolean {
  const next = db.get<{ domain: string; profile: string; layout: string | null; reputation: string | null }>(
    'SELECT domain, profile, layout, reputation FROM domains WHERE needs_reputation LIMIT 1',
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
  const reputation = JSON.stringify(reputationFrom(findings, layout));
  db.run(
    `UPDATE domains SET needs_reputation = 0, reputation = ? WHERE ${ofDomain}`,
    reputation,
    domain,
    profile,
  );
  if (reputation !== (next.reputation ?? JSON.stringify(NO_REPUTATION))) {
    db.run(`UPDATE claims SET dirty = 1 WHERE ${ofDomain} AND findings IS NOT NULL`, domain, profile);
  }
  return true;
}
