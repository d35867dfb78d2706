import { candidatesOf } from './roles.ts';
import type { DecidedEstablishment } from './changes.ts';
import { chooseSite } from './choose-site.ts';
import type { Claim } from '../claims/claim.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { candidatesIn, findingsAmong } from './candidates.ts';
import { applyCorrection } from './correction.ts';
import { evidenceOf } from './evidence.ts';
import { tradeOf } from '../cluster/group.ts';
import { keysOf } from '../../identity/keys.ts';
import { present } from '../../lists.ts';
import { distrustedDomains, pooledIdentity } from './pooled-identity.ts';
import type { Findings, DomainReputation } from './reputation.ts';
import { LISTED_TRADE } from '../../verdict/analysis/trade.ts';

export interface Decision {
  /** Null when the claims do not amount to an establishment of the profile's kind. */
  entry: DecidedEstablishment | null;
  findings: Map<Claim, Findings>;
}

export function decideCluster(
  cluster: Cluster,
  reputationOf: (domain: string) => DomainReputation,
): Decision {
  const { claims } = cluster;
  const candidates = candidatesIn(claims);
  const findings = findingsAmong(candidates);
  const corrections = present(claims.map(({ correction }) => correction));
  const isVouchedFor = corrections.length > 0 || candidates.some(({ facts }) => facts.label === 'official');
  if (!isVouchedFor && (cluster.ambiguous || tradeOf(claims) < LISTED_TRADE))
    return { entry: null, findings };

  const choice = chooseSite(candidates, cluster, reputationOf);
  const identity = pooledIdentity(cluster, choice);
  const imported = claims.find(({ source, links }) => source === 'import' && links.length > 0);
  // Someone else's export names a site that they fetched, which holds until this directory has seen it.
  const isUnseen =
    choice.eligible.length === 0 &&
    !candidates.some(({ votes }) => votes.some(({ claim }) => claim.source === 'import'));
  const borrowed = isUnseen ? imported : undefined;
  const officialUrl = choice.official?.claim.url ?? borrowed?.links[0] ?? null;
  const isKnown = identity.phones.length > 0 || identity.address !== null || identity.position !== null;
  const isAttested =
    claims.some(({ kind }) => kind === 'record') || (choice.official?.support.independent.length ?? 0) > 0;
  const distrusted = distrustedDomains(choice);
  const isInvented = claims.every(
    ({ domain }) => distrusted.includes(domain) && !reputationOf(domain).coversOthers,
  );
  if (!isVouchedFor && (identity.name === null || isInvented || !(isKnown || isAttested)))
    return { entry: null, findings };

  const found = {
    profile: claims[0]?.profile ?? '',
    ...identity,
    officialUrl,
    confirmed: choice.confirmed || borrowed?.confirms === true,
    evidence: evidenceOf(claims, choice, officialUrl),
    candidates: candidatesOf(claims, choice, officialUrl),
  };
  const entry = corrections.reduce<DecidedEstablishment>(applyCorrection, { ...found, keys: keysOf(found) });
  return { entry, findings };
}
