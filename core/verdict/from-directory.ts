import type { Establishment } from '../protocol/establishment.ts';
import type { Reason, Verdict } from '../protocol/verdict.ts';
import { distinct, present } from '../lists.ts';
import { readsAsMarket } from './market.ts';
import { isWithin, pathOf, siteOf } from '../sites/site.ts';
import type { Match } from './match-page.ts';

const CONFIRMED = 0.99;
const LIKELY = 0.8;
const DOUBTFUL = 0.5;
const MOST_RIVALS = 5;

export function applyDirectory(alone: Verdict, match: Match): Verdict {
  const { establishment, candidate, sure } = match;
  const claimsToBeOwn = alone.verdict === 'official' || alone.verdict === 'unsure';
  const hasClaimant = establishment.officialUrl !== null || rivalsOf(establishment, alone.url).length > 0;
  if (!sure) return claimsToBeOwn && hasClaimant && !alone.confirmed ? inDoubt(alone, match) : alone;

  const known: Verdict = {
    ...alone,
    name:
      candidate?.role === 'official'
        ? (establishment.name ?? alone.name)
        : (alone.name ?? establishment.name),
    address: alone.address ?? establishment.address,
    officialUrl: establishment.officialUrl,
    officialConfirmed: establishment.confirmed,
    rivals: rivalsOf(establishment, alone.url),
    establishmentId: establishment.id,
  };
  switch (candidate?.role) {
    case 'official':
      return {
        ...known,
        ...sureness(establishment.confirmed, alone),
        verdict: 'official',
        reasons: [...groundsOf(establishment), ...(alone.verdict === 'official' ? alone.reasons : [])],
      };
    case 'booking-engine':
      if (alone.verdict === 'list') return alone;
      if (alone.verdict === 'third-party' && readsAsMarket(alone.reasons))
        return elsewhere(known, match, false);
      return {
        ...known,
        ...sureness(establishment.confirmed, alone),
        verdict: 'booking-engine',
        reasons: [{ code: 'verdict-booking-engine' }],
      };
    case 'gone':
      return claimsToBeOwn
        ? {
            ...known,
            verdict: 'unsure',
            confirmed: false,
            confidence: DOUBTFUL,
            reasons: [{ code: 'verdict-was-gone' }],
          }
        : known;
    case 'third-party':
      if (alone.verdict === 'list' || alone.verdict === 'other') return alone;
      return elsewhere(known, match, claimsToBeOwn);
    case 'copy':
      return elsewhere(known, match, true);
    case 'rival':
      return establishment.confirmed ? elsewhere(known, match, true) : inDoubt(known, match);
    case undefined:
      return unweighed(known, alone, match);
  }
}

/** A page about the establishment, on a site that the directory has not seen. */
function unweighed(known: Verdict, alone: Verdict, match: Match): Verdict {
  const { officialUrl, confirmed, correction } = match.establishment;
  if (alone.verdict === 'booking-engine') return known;
  if (alone.verdict === 'third-party') return elsewhere(known, match, false);
  // A chain's known domain is evidence of its own, and a page with no address cannot be placed at all.
  if (alone.confirmed)
    return {
      ...known,
      officialUrl: officialUrl ?? alone.officialUrl,
      officialConfirmed: confirmed || !officialUrl,
    };
  if (alone.url === '') return officialUrl && alone.verdict === 'official' ? inDoubt(known, match) : known;
  if (officialUrl && isSubdomainOf(alone.url, officialUrl)) return known;
  if (confirmed || correction?.officialUrl === null) return elsewhere(known, match, true);
  if (alone.verdict === 'other') return alone;
  const hadSite = match.establishment.candidates.some(({ role }) => role === 'gone');
  return officialUrl || hadSite || known.rivals.length > 0 ? inDoubt(known, match) : known;
}

const isSubdomainOf = (url: string, home: string): boolean =>
  siteOf(url).endsWith(`.${siteOf(home)}`) && pathOf(home) === siteOf(home);

function elsewhere(
  known: Verdict,
  { establishment, candidate, phoneDiffers }: Match,
  poses: boolean,
): Verdict {
  const { officialUrl, confirmed, phones } = establishment;
  const isPosing = poses && confirmed;
  const reasons = present<Reason>([
    candidate?.role === 'copy' ? { code: 'verdict-copy' } : null,
    officialUrl
      ? {
          code: confirmed ? 'verdict-site-elsewhere' : 'verdict-site-likely-elsewhere',
          values: { site: siteOf(officialUrl) },
        }
      : { code: poses ? 'verdict-not-own' : 'site-not-found-yet' },
    poses && phoneDiffers ? { code: 'verdict-phone-differs', values: { phone: phones[0] ?? '' } } : null,
  ]);
  return {
    ...known,
    // An unseen site that poses may yet be a second site of the establishment's own.
    ...sureness(confirmed && (candidate !== null || !poses) && candidate?.role !== 'rival', known),
    verdict: 'third-party',
    reasons: [...reasons, ...(poses ? [] : known.reasons)],
    posing: isPosing ? { phoneDiffers, officialPhone: phones[0] ?? null } : null,
  };
}

function inDoubt(verdict: Verdict, { establishment, sure }: Match): Verdict {
  const rivals = distinct(present([establishment.officialUrl, ...rivalsOf(establishment, verdict.url)]));
  const code = !sure ? 'verdict-namesake' : rivals.length > 0 ? 'verdict-rivals' : 'verdict-unvouched';
  return {
    ...verdict,
    verdict: 'unsure',
    confirmed: false,
    confidence: DOUBTFUL,
    rivals,
    reasons: [{ code }, ...verdict.reasons],
  };
}

function sureness(confirmed: boolean, alone: Verdict): Pick<Verdict, 'confirmed' | 'confidence'> {
  return { confirmed, confidence: confirmed ? CONFIRMED : Math.max(LIKELY, Math.min(alone.confidence, 0.9)) };
}

function rivalsOf({ candidates }: Establishment, url: string): string[] {
  return candidates
    .filter(({ role, site }) => (role === 'rival' || role === 'copy') && !isWithin(pathOf(url), site))
    .slice(0, MOST_RIVALS)
    .map((candidate) => candidate.url);
}

/** The evidence for the official site, with its links counted instead of listed. */
function groundsOf({ evidence, officialUrl }: Establishment): Reason[] {
  const reasons = evidence.filter(({ to }) => to === officialUrl).map(({ reason }) => reason);
  const count = reasons.filter(({ code }) => code === 'linked-by').length;
  const grounds = [
    ...reasons.filter(({ code }) => !code.startsWith('linked-by') && code !== 'own-word'),
    ...(count > 0 ? [{ code: count > 1 ? 'verdict-linked' : 'verdict-linked-once', values: { count } }] : []),
  ];
  return grounds.length > 0 ? grounds : [{ code: 'verdict-in-directory' }];
}
