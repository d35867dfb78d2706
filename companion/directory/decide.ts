import { domainOfFindings } from '../../core/directory/choose/reputation.ts';
import { givesOnlyStaleSites } from '../../core/directory/choose/unread-sites.ts';
import type { Claim } from '../../core/directory/claims/claim.ts';
import { clusterClaims, componentsOf } from '../../core/directory/cluster/cluster-claims.ts';
import { decideCluster, type Decision } from '../../core/directory/choose/decide-cluster.ts';
import { compareText, present, ranked } from '../../core/lists.ts';
import { remember } from '../../core/remember.ts';
import type { Database } from '../store/database.ts';
import { nextDirtyClaims, type StoredClaim } from './claims.ts';
import { newId, removeIfUnclaimed, saveEstablishment } from './establishments.ts';
import { directoryView } from './view.ts';

/** Decides again everything that hangs together with the next dirty claims. Returns false when there were none. */
export function decideNextClaims(db: Database): boolean {
  const rows = nextDirtyClaims(db);
  if (rows.length === 0) return false;
  const rowOf = new Map(rows.map((row) => [row.claim, row]));
  const rowsOf = (claims: Claim[]): StoredClaim[] => present(claims.map((claim) => rowOf.get(claim)));
  const viewFor = remember((profile) => directoryView(db, profile));

  const components = componentsOf([...rowOf.keys()]);
  markDecided(db, components.map(rowsOf));
  const clusters = components.flatMap((component) =>
    clusterClaims(component, (claim) => givesOnlyStaleSites(claim, viewFor(claim.profile).visit)),
  );
  const decided = clusters.map((cluster) => ({
    members: rowsOf(cluster.claims),
    decision: decideCluster(cluster, viewFor(cluster.claims[0]?.profile ?? '')),
  }));
  const inherited = inheritIds(
    decided.filter(({ decision }) => decision.entry).map(({ members }) => members),
  );
  for (const { members, decision } of decided) {
    const id = decision.entry && (inherited.get(members) ?? newId(db, decision.entry, exportedIdOf(members)));
    if (id && decision.entry) saveEstablishment(db, id, decision.entry);
    for (const member of members) saveOutcome(db, member, id, decision);
  }
  for (const id of new Set(present(rows.map((row) => row.establishmentId)))) removeIfUnclaimed(db, id);
  return true;
}

const exportedIdOf = (members: StoredClaim[]): string | undefined =>
  present(members.map(({ claim }) => / record import ([\da-f]{12})$/.exec(claim.id)?.[1]))[0];

function markDecided(db: Database, components: StoredClaim[][]): void {
  const marks = components.flatMap((rows) => {
    const lowest = rows.reduce((least, { number }) => Math.min(least, number), Infinity);
    return rows
      .filter(({ dirty, component }) => dirty || component !== lowest)
      .map(({ number }) => [number, lowest]);
  });
  db.run(
    'UPDATE claims SET dirty = 0, component = value ->> 1 FROM json_each(?) WHERE number = value ->> 0',
    JSON.stringify(marks),
  );
}

/** Each earlier id goes to the cluster that kept most of its claims, a correction counting for more than all. */
function inheritIds(clusters: StoredClaim[][]): Map<StoredClaim[], string> {
  const bids = clusters.flatMap((members) =>
    ranked(
      members.flatMap(({ establishmentId, claim }): [string, number][] =>
        establishmentId ? [[establishmentId, claim.correction ? 1e6 : 1]] : [],
      ),
    ).map(([id, weight]) => ({ members, id, weight })),
  );
  const ids = new Map<StoredClaim[], string>();
  const taken = new Set<string>();
  for (const { members, id } of bids.sort((a, b) => b.weight - a.weight || compareText(a.id, b.id))) {
    if (ids.has(members) || taken.has(id)) continue;
    ids.set(members, id);
    taken.add(id);
  }
  return ids;
}

function saveOutcome(db: Database, stored: StoredClaim, id: string | null, decision: Decision): void {
  const { claim, number } = stored;
  const found = decision.findings.get(claim);
  const findings = found ? JSON.stringify(found) : null;
  if (id === stored.establishmentId && findings === stored.findings) return;
  const domain = domainOfFindings(claim);
  db.run(
    'UPDATE claims SET establishment_id = ?, findings = ?, domain = ? WHERE number = ?',
    id,
    findings,
    domain,
    number,
  );
  if (findings === stored.findings) return;
  db.run(
    'INSERT INTO domains (domain, profile, needs_reputation) VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET needs_reputation = 1',
    domain,
    claim.profile,
  );
}
