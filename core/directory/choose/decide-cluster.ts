import { candidatesOf } from './roles.ts';
import type { DecidedEstablishment } from './changes.ts';
import { chooseSite } from './choose-site.ts';
import type { Claim } from '../claims/claim.ts';
import type { Cluster } from '../cluster/cluster-claims.ts';
import { candidatesIn } from './candidates.ts';
import type { DirectoryView } from './directory-view.ts';
import { findingsAmong } from './findings.ts';
import { unreadSites } from './unread-sites.ts';
import { weighCandidates } from './weigh-candidates.ts';
import { withStateOfCorrectedSite } from './corrected-site.ts';
import { applyCorrection } from './correction.ts';
import { evidenceOf } from './evidence.ts';
import { tradeOf } from '../cluster/group.ts';
import { keysOf } from '../../identity/keys.ts';
import { present } from '../../lists.ts';
import { distrustedDomains, pooledIdentity } from './pooled-identity.ts';
import type { Findings } from './reputation.ts';
import { LISTED_TRADE } from '../../verdict/analysis/trade.ts';

export interface Decision {
  /** Null when the claims do not amount to an establishment of the profile's kind. */
  entry: DecidedEstablishment | null;
  findings: Map<Claim, Findings>;
}

export function decideCluster(cluster: Cluster, view: DirectoryView): Decision {
  const { claims } = cluster;
  const read = candidatesIn(claims);
  const findings = findingsAmong(read, claims);
  const corrections = present(claims.map(({ correction }) => correction));
  const isVouchedFor = corrections.length > 0 || read.some(({ facts }) => facts.label === 'official');
  // An export's maker has settled what kind of business it is, maybe with words that this machine lacks.
  const isOfTrade = claims.some(({ source }) => source === 'import') || tradeOf(claims) >= LISTED_TRADE;
  if (!isVouchedFor && (cluster.ambiguous || !isOfTrade)) return { entry: null, findings };

  const unread = unreadSites(claims, view);
  const candidates = unread.length > 0 ? candidatesIn([...claims, ...unread]) : read;
  const choice = chooseSite(weighCandidates(candidates, cluster, view), claims);
  const identity = pooledIdentity(cluster, choice);
  const isKnown = identity.phones.length > 0 || identity.address !== null || identity.position !== null;
  const isRecorded = claims.some(({ kind }) => kind === 'record');
  const isLinked = (choice.official?.support.independent.length ?? 0) > 0;
  const distrusted = distrustedDomains(choice);
  const isInvented = claims.every(
    ({ domain }) => distrusted.includes(domain) && !view.reputationOf(domain).coversOthers,
  );
  // A record is listed whatever it lacks, so that what was imported is what is shown.
  const isListed =
    isVouchedFor || isRecorded || (identity.name !== null && !isInvented && (isKnown || isLinked));
  if (!isListed) return { entry: null, findings };

  const [officialUrl = null, ...otherUrls] = choice.own.map(({ claim }) => claim.url);
  const found = {
    profile: claims[0]?.profile ?? '',
    ...identity,
    officialUrl,
    otherUrls,
    confirmed: choice.confirmed.length > 0,
    evidence: evidenceOf(claims, choice),
    candidates: candidatesOf(choice),
  };
  const entry = corrections.reduce<DecidedEstablishment>(applyCorrection, { ...found, keys: keysOf(found) });
  return { entry: withStateOfCorrectedSite(entry, view), findings };
}
