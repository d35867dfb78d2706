import { compareNames, namesOf } from '../identity/likeness.ts';
import type { Identity } from '../identity/identity.ts';
import { nameMatchesUrl } from '../identity/names.ts';
import { distinct, overlaps, present } from '../lists.ts';
import type { Candidate, Establishment, Harm } from '../protocol/establishment.ts';
import type { Reason, Verdict } from '../protocol/verdict.ts';
import { domainOf, isWithin, pathOf, siteOf } from '../sites/site.ts';
import { readsAsMarket } from './market.ts';
import type { Match } from './match-page.ts';
import { certaintyOf, ownUrlsOf } from './own-sites.ts';

/** A page's own verdict, with all that the directory says of it. */
export interface MatchedPage extends Match {
  alone: Verdict;
  /** Whom the page is about, by its own word. */
  subject: Identity;
  /** Worked out only for a page that may be warned about. */
  harm(): Harm | null;
}

const CONFIRMED = 0.99;
const LIKELY = 0.8;
const DOUBTFUL = 0.5;
const MOST_RIVALS = 5;

const speaksAsOwn = ({ verdict }: Verdict): boolean => verdict === 'official' || verdict === 'unsure';

export function applyDirectory(page: MatchedPage): Verdict {
  const { alone, establishment, candidate, sure, phoneDiffers } = page;
  if (!sure) {
    const hasClaimant = establishment.officialUrl !== null || rivalsOf(establishment, alone.url).length > 0;
    const mayBeStale = certaintyOf(establishment) === 'listed' && !phoneDiffers;
    return speaksAsOwn(alone) && hasClaimant && !mayBeStale && !alone.confirmed
      ? inDoubt(alone, page)
      : alone;
  }
  switch (candidate?.role) {
    case 'official':
      return candidate.unread
        ? onUnreadSite(page, candidate)
        : onOwnSite(page, candidate.confirmed ?? establishment.confirmed);
    case 'booking-engine':
      if (alone.verdict === 'list') return alone;
      if (alone.verdict === 'third-party' && readsAsMarket(alone.reasons)) return elsewhere(page);
      return {
        ...known(page),
        ...sureness(establishment.confirmed, alone),
        verdict: 'booking-engine',
        reasons: [{ code: 'verdict-booking-engine' }],
      };
    case 'gone':
      if (!speaksAsOwn(alone)) return candidate.unread ? alone : known(page);
      return {
        ...known(page),
        verdict: 'unsure',
        confirmed: false,
        confidence: DOUBTFUL,
        reasons: [{ code: 'verdict-was-gone' }],
      };
    case 'third-party':
      if (alone.verdict === 'list' || alone.verdict === 'other') return alone;
      return speaksAsOwn(alone) ? onClaimant(page) : elsewhere(page);
    case 'copy':
    case 'rival':
      if (candidate.unread && (alone.verdict === 'list' || alone.verdict === 'other')) return alone;
      return alone.verdict === 'third-party' && page.harm() && candidate.unread
        ? elsewhere(page)
        : onClaimant(page);
    case undefined:
      return onUnknownSite(page);
  }
}

/** The page's own verdict, with the way to the official site. */
function known({ alone, establishment }: MatchedPage): Verdict {
  return {
    ...alone,
    name: alone.name ?? establishment.name,
    address: alone.address ?? establishment.address,
    officialUrl: establishment.officialUrl,
    officialConfirmed: establishment.confirmed,
    rivals: rivalsOf(establishment, alone.url),
    establishmentId: establishment.id,
  };
}

function onOwnSite(page: MatchedPage, confirmed: boolean): Verdict {
  const { alone, establishment, candidate } = page;
  const isOnBest = candidate?.url === establishment.officialUrl;
  return {
    ...known(page),
    ...sureness(confirmed, alone),
    name: establishment.name ?? alone.name,
    officialConfirmed: establishment.confirmed || (confirmed && isOnBest),
    verdict: 'official',
    reasons: [...groundsOf(establishment, candidate), ...(alone.verdict === 'official' ? alone.reasons : [])],
  };
}

/** Nobody had read this site before, and the record that gives it may be stale: the page has its say. */
function onUnreadSite(page: MatchedPage, { confirmed, vouched }: Candidate): Verdict {
  const { alone, subject, establishment, phoneDiffers } = page;
  const names = compareNames(namesOf(subject), namesOf(establishment));
  const isSame =
    names === 'same' ||
    names === 'similar' ||
    overlaps(subject.phones, establishment.phones) ||
    (names === 'unknown' && subject.name !== null && !phoneDiffers);
  if (speaksAsOwn(alone) && !isSame && phoneDiffers) return alone;
  if (confirmed) return onOwnSite(page, true);
  if (alone.verdict === 'third-party' && readsAsMarket(alone.reasons) && page.harm())
    return inDoubt(known(page), page);

  const isNamedForIt = namesOf(establishment).some((name) => nameMatchesUrl(name, alone.url) >= 0.8);
  if (speaksAsOwn(alone)) {
    const readsAsOwn = isSame && (alone.verdict === 'official' || isNamedForIt);
    const harm = readsAsOwn ? page.harm() : null;
    // A record's number is as often stale as its address.
    return onOwnSite(
      page,
      vouched === true && readsAsOwn && (harm === null || (harm === 'phone' && names === 'same')),
    );
  }
  if (alone.verdict === 'third-party')
    return isNamedForIt ? onOwnSite(page, false) : inDoubt(known(page), page);
  return isSame || (alone.verdict === 'list' && isNamedForIt) ? onOwnSite(page, false) : alone;
}

/** A page about the establishment, on a site that the directory has not seen. */
function onUnknownSite(page: MatchedPage): Verdict {
  const { alone, establishment } = page;
  const { officialUrl, confirmed } = establishment;
  if (alone.verdict === 'booking-engine') return known(page);
  if (alone.verdict === 'third-party') return elsewhere(page);
  // A chain's known domain is evidence of its own.
  if (alone.confirmed) {
    return confirmed
      ? known(page)
      : { ...known(page), officialUrl: alone.officialUrl, officialConfirmed: true };
  }
  // A page with no address cannot be placed at all.
  if (alone.url === '')
    return officialUrl && alone.verdict === 'official' ? inDoubt(known(page), page) : known(page);
  if (ownUrlsOf(establishment).some((home) => isBeside(alone.url, home))) return known(page);
  if (alone.verdict === 'other' && !(confirmed && page.harm())) return alone;
  return onClaimant(page);
}

/** A subdomain of an own site, or another page of a host that a record gave one page of. */
function isBeside(url: string, home: string): boolean {
  if (pathOf(home) === siteOf(home)) return siteOf(url).endsWith(`.${siteOf(home)}`);
  return siteOf(url) === siteOf(home) && pathOf(url) === domainOf(url);
}

/** A page that speaks as the establishment, on a site that is not known to be its own. */
function onClaimant(page: MatchedPage): Verdict {
  const { alone, establishment, candidate } = page;
  const harm = establishment.correction?.officialUrl === null ? 'label' : page.harm();
  const isKnownToBeAnothers =
    candidate?.role === 'third-party' || candidate?.role === 'copy' || harm === 'label';
  if (harm && (establishment.confirmed || isKnownToBeAnothers)) return elsewhere(page, harm);

  const { officialUrl, candidates } = establishment;
  const isOnlyListed = certaintyOf(establishment) === 'listed' && candidate?.role !== 'copy';
  if (officialUrl && isOnlyListed && !harm && alone.verdict === 'official') {
    const note = { code: 'verdict-listed-elsewhere', values: { site: siteOf(officialUrl) } };
    return { ...known(page), officialUrl: null, rivals: [officialUrl], reasons: [...alone.reasons, note] };
  }
  const isContested =
    officialUrl ||
    candidate ||
    candidates.some(({ role, unread }) => !unread && ['gone', 'rival', 'copy'].includes(role));
  return isContested ? inDoubt(known(page), page) : known(page);
}

/** Someone else's page. With a sign of harm it poses as the establishment's own. */
function elsewhere(page: MatchedPage, harm?: Harm): Verdict {
  const { alone, establishment, candidate, phoneDiffers } = page;
  const { officialUrl, confirmed, phones } = establishment;
  const certainty = certaintyOf(establishment);
  const isCopy = candidate?.role === 'copy' || harm === 'booking-link';
  const reasons = present<Reason>([
    isCopy ? { code: 'verdict-copy' } : null,
    officialUrl && certainty
      ? { code: SITE_ELSEWHERE[certainty], values: { site: siteOf(officialUrl) } }
      : { code: harm ? 'verdict-not-own' : 'site-not-found-yet' },
    harm && phoneDiffers ? { code: 'verdict-phone-differs', values: { phone: phones[0] ?? '' } } : null,
    harm && harm !== 'phone' && harm !== 'label' ? { code: `verdict-harm-${harm}` } : null,
  ]);
  return {
    ...known(page),
    // An unseen site that poses may yet be a second site of the establishment's own.
    ...sureness(confirmed && (candidate !== null || !harm) && candidate?.role !== 'rival', alone),
    verdict: 'third-party',
    reasons: [...reasons, ...(harm ? [] : alone.reasons)],
    posing: harm && confirmed ? { phoneDiffers, officialPhone: phones[0] ?? null } : null,
  };
}

const SITE_ELSEWHERE = {
  confirmed: 'verdict-site-elsewhere',
  likely: 'verdict-site-likely-elsewhere',
  listed: 'verdict-site-listed-elsewhere',
};

function inDoubt(verdict: Verdict, { establishment, candidate, sure }: Match): Verdict {
  const others = present([establishment.officialUrl, ...rivalsOf(establishment, verdict.url)]);
  const rivals = distinct(others).filter((url) => url !== candidate?.url);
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
function groundsOf({ evidence }: Establishment, candidate: Candidate | null): Reason[] {
  const reasons = evidence
    .filter(({ to }) => to !== null && candidate !== null && isWithin(pathOf(to), candidate.site))
    .map(({ reason }) => reason);
  const count = reasons.filter(({ code }) => code === 'linked-by').length;
  const grounds = [
    ...reasons.filter(
      ({ code }) => !code.startsWith('linked-by') && code !== 'own-word' && code !== 'site-not-read',
    ),
    ...(count > 0 ? [{ code: count > 1 ? 'verdict-linked' : 'verdict-linked-once', values: { count } }] : []),
  ];
  const [linker] = candidate?.unread ? candidate.linkedFrom : [];
  if (grounds.length > 0) return grounds;
  return [
    linker ? { code: 'other-language', values: { site: siteOf(linker) } } : { code: 'verdict-in-directory' },
  ];
}
