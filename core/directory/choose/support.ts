import type { Claim } from '../claims/claim.ts';
import type { Vote } from './candidates.ts';
import { groupBy, jaccard, sum } from '../../lists.ts';
import type { DomainReputation } from './reputation.ts';

/** What the links and records that point to a site are worth. */
export interface Support {
  /** One claim of each independent site. */
  independent: Claim[];
  /** One claim of each site in a ring. */
  ring: Claim[];
  records: Claim[];
  weight: number;
  /** A record, or a publisher that links widely, stands behind it. */
  backed: boolean;
  /** It is linked as a link farm's client is. */
  pushed: boolean;
  /** How many independent records give it, at its present address. */
  recordVoices: number;
  /** Likewise for links. */
  linkVoices: number;
  /** Its links are enough to confirm it, with no record. */
  linksConfirm: boolean;
  /** A Noren export that was imported has it as confirmed. */
  imported: boolean;
}

interface Voice {
  claim: Claim;
  reputation: DomainReputation;
  viaOldAddress: boolean;
}

/** A register outranks a map. */
const weightOfRecord = ({ claim }: Vote): number => (claim.source === 'register' ? 5 : 4);

/** This many small sites behind one of two equal sites are a farm, whatever else they link to as cover. */
const SWARM = 4;

export function supportOf(
  votes: Vote[],
  reputationOf: (domain: string) => DomainReputation,
  hasTwin: boolean,
): Support {
  const byDomain = groupBy(votes, ({ claim }) => [claim.domain]);
  const firsts = [...byDomain.values()].flatMap(
    (said) =>
      said.find(({ claim, viaOldAddress }) => !viaOldAddress && claim.confirms !== false) ??
      said.find(({ viaOldAddress }) => !viaOldAddress) ??
      said.slice(0, 1),
  );
  const records = firsts.filter(({ claim }) => claim.kind === 'record');
  const voices = firsts
    .filter(({ claim }) => claim.kind !== 'record')
    .map((vote) => ({ ...vote, reputation: reputationOf(vote.claim.domain) }));
  const mayBeCopy = hasTwin && records.length === 0 && !voices.some(isEstablished);
  const ring =
    mayBeCopy && voices.length >= SWARM ? voices : voices.filter((voice) => isInRing(voice, voices));
  const free = voices.filter((voice) => !ring.includes(voice));
  const broad = free.filter(
    ({ reputation }) => reputation.breadth > 0 && !(mayBeCopy && reputation.partisan),
  );
  const narrow = free.filter((voice) => !broad.includes(voice));
  const backed = broad.length + records.length > 0;
  // Narrow sites that link alike may be a ring too small to prove, so they speak with one voice.
  const distinctNarrow = narrow.filter(
    (voice, at) => !narrow.slice(0, at).some((earlier) => linkAlike(voice, earlier)),
  );
  const impartial = distinctNarrow.filter(({ reputation }) => !reputation.partisan);
  const counted = [...broad, ...(backed ? distinctNarrow : impartial)];
  const weightOf = (least: number, most: number): number =>
    sum(broad.map(({ reputation: { breadth } }) => (breadth >= least && breadth <= most ? breadth : 0)));
  const current = records.filter(({ viaOldAddress }) => !viaOldAddress).map(({ claim }) => claim);
  const linkVoices = counted.filter(({ viaOldAddress }) => !viaOldAddress).length;

  return {
    independent: counted.map(({ claim }) => claim),
    ring: ring.map(({ claim }) => claim),
    records: records.map(({ claim }) => claim),
    weight:
      sum(
        records
          .map(weightOfRecord)
          .sort((a, b) => b - a)
          .slice(0, 2),
      ) +
      weightOf(2, 3) +
      Math.min(weightOf(1, 1), 2) +
      Math.min(impartial.length / 2, 1),
    backed,
    pushed:
      !backed && (ring.length > 0 || narrow.filter(({ reputation }) => reputation.partisan).length >= 3),
    // An export repeats other sources, so it is no second voice.
    recordVoices: current.filter(({ source }) => source !== 'import').length,
    linkVoices,
    linksConfirm: !mayBeCopy && linkVoices >= 2 && (backed || (ring.length === 0 && narrow.length <= 3)),
    imported: current.some(({ source, confirms }) => source === 'import' && confirms),
  };
}

const isEstablished = ({ reputation: { breadth, coversOthers } }: Voice): boolean =>
  breadth >= (coversOthers ? 1 : 2);

/** A ring is a set of sites that promote the same few hosts and little else. */
function isInRing(voice: Voice, voices: Voice[]): boolean {
  const { promoted, breadth, partisan, coversOthers } = voice.reputation;
  if (promoted === null)
    return (
      partisan &&
      breadth === 0 &&
      voices.filter(({ reputation }) => reputation.promoted === null && reputation.breadth === 0).length >= 2
    );
  const likeness = (other: Voice): number => jaccard(promoted, other.reputation.promoted ?? []);
  const twins = voices.filter((other) => other !== voice && likeness(other) >= (partisan ? 0.4 : 0.85));
  if (twins.length === 0) return false;
  const isInterlinked = twins.some((twin) => linksTo(voice, twin) || linksTo(twin, voice));
  if (partisan && promoted.length >= 2) return breadth === 0 || twins.length >= 2;
  if (coversOthers || breadth >= 2) return partisan && twins.length >= 3;
  // In a small town the tourist board and a blog link to each other and to the same few inns.
  if (breadth > 0) return twins.length >= 2;
  return isInterlinked || twins.length >= 3;
}

const linksTo = (a: Voice, b: Voice): boolean => a.reputation.targets.includes(b.claim.domain);

function linkAlike(a: Voice, b: Voice): boolean {
  const targets = ({ reputation }: Voice): string[] =>
    reputation.targets.filter((target) => target !== a.claim.domain && target !== b.claim.domain);
  if (a.reputation.coversOthers || b.reputation.coversOthers) return false;
  return targets(a).length === 0 || targets(b).length === 0 || jaccard(targets(a), targets(b)) >= 0.6;
}
