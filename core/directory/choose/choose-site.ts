import { namesOf } from '../../identity/likeness.ts';
import { nameMatchesUrl } from '../../identity/names.ts';
import { distinct } from '../../lists.ts';
import type { Claim } from '../claims/claim.ts';
import { areCopies, booksThrough, isChainPage } from './candidates.ts';
import { havePhonesOfTheirOwn, isBeyondDoubt, isRecordedAsOwn, readsAsOwn, withItsOwn } from './own-sites.ts';
import type { WeighedCandidate } from './weigh-candidates.ts';

export interface Choice {
  all: WeighedCandidate[];
  /** Those that could be the establishment's own, best first. */
  eligible: WeighedCandidate[];
  /** The best of `own`. */
  official: WeighedCandidate | null;
  own: WeighedCandidate[];
  /** Those of `own` that evidence from outside confirms. */
  confirmed: WeighedCandidate[];
  /** Unread ones of `own` that are confirmed as soon as their page reads as the establishment's. */
  vouched: WeighedCandidate[];
}

/** How far ahead of the next a site must be to be named. */
const LEAD = 0.75;

export function chooseSite(all: WeighedCandidate[], claims: Claim[]): Choice {
  const claimed = all.filter((each) => couldBeOwn(each) && !isEngineOfAnother(each, all));
  const hasOwnSite = claimed.some((each) => !isLabelledListing(each) && !each.facts.gone);
  const possible = claimed.filter((each) => !(hasOwnSite && isLabelledListing(each)));
  const scores = new Map(possible.map((each) => [each, scoreOf(each, possible)]));
  const score = (each: WeighedCandidate): number => scores.get(each) ?? 0;
  const eligible = possible.filter(({ facts }) => !facts.gone).sort((a, b) => score(b) - score(a));

  // The evidence is weighed apart from the sites beyond doubt, so that a label on one site demotes no other.
  const sure = withItsOwn(eligible.filter(isBeyondDoubt), eligible, true);
  const group = leadingGroup(eligible.filter(({ facts }) => facts.host !== 'chain'));
  const [leader] = group;
  const rivals = eligible.filter((each) => !group.includes(each) && !sure.includes(each));
  const best = Math.max(...group.map(score));
  const isNamed =
    leader !== undefined &&
    rivals.every((rival) => rival.facts.unread || best - score(rival) >= LEAD) &&
    !isSuspect(leader, all, claims);
  const named = isNamed ? group : [];
  const backed = named.filter(
    (site) => isConfirmed(site, rivals) && !sure.some((each) => contradicts(each, site)),
  );
  const confirmed = distinct([...withItsOwn(backed, eligible, true), ...sure]);

  const isKept = sure.length === 0 || named.some((site) => confirmed.includes(site));
  const own = distinct([...confirmed, ...(isKept ? named : [])]);
  const rank = (site: WeighedCandidate): number =>
    (confirmed.includes(site) ? 1000 : 0) + (site === leader ? LEAD : 0) + score(site);
  own.sort((a, b) => rank(b) - rank(a));
  const vouched = own.filter(
    (site) => site.facts.unread && site.support.recordVoices > 0 && mayConfirm(site, rivals),
  );
  return { all, eligible, official: own[0] ?? null, own, confirmed, vouched };
}

/** A portal's page that the user calls official. It stands in only for a lodging with no site of its own. */
export const isLabelledListing = ({ facts, claim }: Pick<WeighedCandidate, 'facts' | 'claim'>): boolean =>
  facts.label === 'official' && claim.kind === 'page' && facts.host !== 'chain' && facts.ownness < 0.5;

/** The best site, with those that are the same establishment's own and so no rivals of it. */
function leadingGroup(eligible: WeighedCandidate[]): WeighedCandidate[] {
  const [best] = eligible;
  if (!best) return [];
  const recorded = isRecordedAsOwn(best) ? eligible.filter(isRecordedAsOwn) : [];
  const start = [best, ...recorded.filter((site) => !havePhonesOfTheirOwn(best, site) || !site.phoneDiffers)];
  const group = withItsOwn(start, eligible, false);
  if (best.support.backed) return group;
  // With no outside word on any of them, the main site is the one that leads to the others.
  const groups = eligible.map((site) => withItsOwn([site], eligible, false));
  return groups.find((other) => other.includes(best) && other.length > group.length) ?? group;
}

/** A user labels the real site when links have made a copy win. */
const contradicts = (sure: WeighedCandidate, site: WeighedCandidate): boolean =>
  sure !== site && (areCopies(sure, site) || havePhonesOfTheirOwn(sure, site));

function couldBeOwn({ facts, support, hosting, shape }: WeighedCandidate): boolean {
  if (facts.label) return facts.label === 'official';
  if (facts.unread) return support.imported || (support.records.length > 0 && hosting !== 'agent');
  if (facts.host) return facts.host === 'chain';
  if (shape === 'reseller' && !support.backed) return false;
  const { form, ownness } = facts;
  if (hosting === 'agent') return form === 'tenant' && support.backed && ownness >= 0.5;
  if (form !== 'branch') return ownness >= (support.backed ? 0.15 : 0.5);
  return facts.brand || (support.backed && ownness >= 0.45) || (hosting === 'home' && ownness >= 0.7);
}

function isEngineOfAnother(engine: WeighedCandidate, all: WeighedCandidate[]): boolean {
  const isSender = (site: WeighedCandidate): boolean =>
    couldBeOwn(site) &&
    booksThrough(site, engine) &&
    (!site.support.pushed || (engine.facts.form !== 'whole' && engine.votes.length === 0)) &&
    site.support.weight >= engine.support.weight;
  return engine.facts.label !== 'official' && !isChainPage(engine) && all.some(isSender);
}

/** Links decide where there are any. The rest separates a site that nobody links to from its copy or reseller. */
function scoreOf(candidate: WeighedCandidate, rivals: WeighedCandidate[]): number {
  const { claim, facts, support } = candidate;
  const others = rivals.filter((other) => other !== candidate);
  const hasCopy = others.some((other) => areCopies(other, candidate));
  const names = (other: WeighedCandidate): boolean =>
    other.claim.domain !== claim.domain && facts.ownDomains.includes(other.claim.domain);
  const linksToTwin = others.some(
    (other) => areCopies(other, candidate) && facts.linkedSites.includes(other.facts.site),
  );
  // A copy chooses its address to look official, so between copies the address says nothing.
  const looks =
    facts.ownness +
    { whole: 1.5, tenant: 0.75, branch: isChainPage(candidate) ? 1.5 : 0 }[facts.form] *
      (facts.unread ? 0.1 : 1) +
    Math.max(0, ...namesOf(claim).map((name) => nameMatchesUrl(name, claim.url))) / 4;
  return (
    (facts.host === 'chain' ? 4 : 0) +
    (facts.label === 'official' ? 0.5 : 0) +
    // What has been read and is backed outranks what is only listed, which may be stale.
    (facts.unread ? 1 : 2) * support.weight +
    (hasCopy ? 2 : looks) -
    (candidate.shape === 'reseller' ? 8 : 0) -
    (support.pushed ? 2 : 0) -
    (candidate.phoneDiffers ? 2.5 : 0) -
    (others.some(names) || linksToTwin ? 2 : 0) -
    (facts.affiliate ? 1.5 : 0)
  );
}

/** Even with no rival in sight, a site may be a copy of one that was not found or has gone. */
function isSuspect(candidate: WeighedCandidate, all: WeighedCandidate[], claims: Claim[]): boolean {
  const { facts, support } = candidate;
  if (facts.label === 'official' || facts.host === 'chain' || support.backed) return false;
  const succeeds = facts.entrances.some(({ moved }) => moved);
  const copiesGoneSite = !succeeds && all.some((other) => other.facts.gone && areCopies(other, candidate));
  // Some inns send their own guests to a portal for a commission, so that tells only beside others' silence.
  const isDoorway = facts.affiliate && claims.some(({ domain }) => domain !== candidate.claim.domain);
  return support.pushed || isDoorway || candidate.phoneDiffers || copiesGoneSite;
}

function isConfirmed(site: WeighedCandidate, rivals: WeighedCandidate[]): boolean {
  const { facts, support, shape } = site;
  const records = shape === null ? support.recordVoices : 0;
  const hasTwoVoices = records > 0 && records + support.linkVoices >= 2;
  const isBorneOut = !facts.unread && readsAsOwn(site) && (records > 0 || support.linksConfirm);
  return (hasTwoVoices || isBorneOut) && !isChallenged(site, rivals) && !isDoubted(site);
}

const mayConfirm = (site: WeighedCandidate, rivals: WeighedCandidate[]): boolean =>
  site.shape === null && !isChallenged(site, rivals) && !isDoubted(site);

const isDoubted = ({ hosting, phoneDiffers, support }: WeighedCandidate): boolean =>
  hosting === 'agent' || (phoneDiffers && support.independent.length < 3 && support.recordVoices < 2);

/** Whether a rival has comparable backing. An address that only a lesser source gives, unread, is not one. */
function isChallenged(site: WeighedCandidate, rivals: WeighedCandidate[]): boolean {
  const { weight } = site.support;
  return rivals.some((rival) => {
    if (!rival.support.backed || rival.shape === 'reseller') return false;
    if (rival.facts.unread) return rival.support.weight >= weight;
    return rival.support.weight * (areCopies(rival, site) ? 3 : 2) > weight;
  });
}
