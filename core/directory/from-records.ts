import { groupBy, present } from '../lists.ts';
import type { SourceRecord } from '../protocol/establishment.ts';
import type { DecidedEstablishment } from './choose/changes.ts';
import { decideCluster } from './choose/decide-cluster.ts';
import type { DirectoryView } from './choose/directory-view.ts';
import { findingsAmong } from './choose/findings.ts';
import { domainOfFindings, NO_REPUTATION, reputationFrom } from './choose/reputation.ts';
import { claimOfRecord } from './claims/record-claim.ts';
import { clusterClaims, componentsOf } from './cluster/cluster-claims.ts';
import { withSurroundings } from './cluster/surroundings.ts';

export interface RecordedEstablishment {
  entry: DecidedEstablishment;
  /** Those that describe it. */
  records: SourceRecord[];
}

/** The directory that records alone give, worked out in memory: the same as the companion's after an import. */
export function establishmentsOfRecords(records: SourceRecord[]): RecordedEstablishment[] {
  // Reading a record again replaces it.
  const byId = new Map(records.map((record) => [claimOfRecord(record).id, record]));
  const surrounded = withSurroundings([...byId.values()].map(claimOfRecord));
  const clusters = componentsOf(surrounded).flatMap((each) => clusterClaims(each));

  const findings = clusters.flatMap(({ claims }) => [...findingsAmong([], claims)]);
  const byDomain = groupBy(findings, ([claim]) => [domainOfFindings(claim)]);
  const reputations = new Map(
    [...byDomain].map(([domain, found]) => [
      domain,
      reputationFrom(
        found.map(([, each]) => each),
        null,
      ),
    ]),
  );
  const view: DirectoryView = {
    reputationOf: (domain) => reputations.get(domain) ?? NO_REPUTATION,
    hasMoved: () => false,
    visit: (url) => ({ url, page: null }),
  };
  return clusters.flatMap((cluster) => {
    const { entry } = decideCluster(cluster, view);
    return entry ? [{ entry, records: present(cluster.claims.map(({ id }) => byId.get(id))) }] : [];
  });
}
