import type { Candidate, Establishment } from '../protocol/establishment.ts';
import type { Page } from '../protocol/page.ts';
import { shareBlockNumber } from '../identity/address-likeness.ts';
import { likenessOf, type Likeness } from '../identity/clues.ts';
import { describe } from '../identity/description.ts';
import type { Identity } from '../identity/identity.ts';
import { siteOfHome } from '../identity/keys.ts';
import { compareNames } from '../identity/likeness.ts';
import { clearBest, rankFits, type Fit } from '../identity/matcher.ts';
import { distinct, overlaps, present } from '../lists.ts';
import type { Judgement } from './page/judge.ts';
import { titleParts } from '../identity/name-cleaning.ts';
import { pathOf, pathsOf } from '../sites/site.ts';

/** The establishment that a page is about, and how that is known. */
export interface Match {
  establishment: Establishment;
  /** Set when the page lies in a site that the directory has weighed. */
  candidate: Candidate | null;
  /** False when only a name agrees, or only a number under another name, or another entry fits as well. */
  sure: boolean;
  phoneDiffers: boolean;
}

const LONGEST_NAME = 40;

/** Whom a page is about. An inner page that reads as nothing may still carry a name, in its title or first line. */
export function subjectOf(page: Page, judgement: Judgement): Identity {
  const { name, aliases, address, position, country, kind } = judgement;
  const voice = judgement.phones.filter(({ fax }) => !fax).map(({ number }) => number);
  const phones =
    kind === 'list' ? [] : judgement.ownPhones.length > 0 ? judgement.ownPhones : voice.slice(0, 3);
  const titles = kind === 'other' && phones.length > 0 ? titleParts(page.title).slice(0, 3) : [];
  const opening =
    kind === 'official' && name === null
      ? page.lines.slice(0, 1).filter((line) => line.length <= LONGEST_NAME)
      : [];
  return { name, aliases: [...aliases, ...titles, ...opening], phones, address, position, country };
}

export function matchPage(page: Page, judgement: Judgement, establishments: Establishment[]): Match | null {
  const subject = subjectOf(page, judgement);
  const shown = establishments.filter(({ correction }) => !correction?.hidden);
  // Among equals the ranking keeps this order.
  const fits = rankFits(
    subject,
    shown.toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed)),
  );
  const matchOf = (establishment: Establishment, candidate: Candidate | null, sure: boolean): Match => ({
    establishment,
    candidate,
    sure,
    phoneDiffers:
      subject.phones.length > 0 &&
      establishment.phones.length > 0 &&
      !overlaps(subject.phones, establishment.phones),
  });

  const paths = page.url ? pathsOf(page.url) : [];
  const [holder] = distinct([...fits.map(({ entry }) => entry), ...shown])
    .flatMap((entry) =>
      candidatesOf(entry)
        .filter((candidate) => paths.includes(candidate.site) && !isStranger(page, subject, entry, candidate))
        .map((candidate) => ({ entry, candidate })),
    )
    .sort((a, b) => b.candidate.site.length - a.candidate.site.length);
  if (holder) return matchOf(holder.entry, holder.candidate, true);
  if (judgement.kind === 'list') return null;

  const best = clearBest(fits);
  if (best && (isSure(best.likeness, judgement.kind) || isTranslated(best, subject, judgement.kind)))
    return matchOf(best.entry, null, true);
  const hinted = fits.find(({ likeness }) => isHint(likeness, subject));
  return hinted && judgement.kind !== 'other' ? matchOf(hinted.entry, null, false) : null;
}

/** An imported entry may have an official address and no candidates. */
export function candidatesOf({ candidates, officialUrl }: Establishment): Candidate[] {
  if (!officialUrl || candidates.some(({ role }) => role === 'official')) return candidates;
  return [
    { site: siteOfHome(officialUrl), url: officialUrl, role: 'official', linkedFrom: [] },
    ...candidates,
  ];
}

const isPlaced = ({ place }: Likeness): boolean => Boolean(place.near || place.sameAddress);
const isElsewhere = ({ place, metres }: Likeness): boolean =>
  Boolean(place.far || (place.otherAddress && metres === Infinity));

/** A match needs more than a name. A page that may be a sister house's own site is held to more than a portal's. */
function isSure(likeness: Likeness, kind: Judgement['kind']): boolean {
  const { names, name, phone } = likeness;
  if (names === 'same' || names === 'similar') return isPlaced(likeness) || Boolean(phone.samePhone);
  if (kind === 'other') return false;
  if (names === 'unknown' && phone.samePhone) return true;
  return kind === 'third-party' && isPlaced(likeness) && (names === 'unknown' || Boolean(name.rareWord));
}

/** A portal with no position gives in Latin letters an address that the map has in Japanese. */
const isTranslated = (
  { entry, likeness }: Fit<Establishment>,
  { address }: Identity,
  kind: Judgement['kind'],
): boolean =>
  kind === 'third-party' && likeness.names === 'same' && shareBlockNumber(address ?? '', entry.address ?? '');

/** Too little for a match, but enough to doubt a page that speaks as the establishment. */
function isHint(likeness: Likeness, subject: Identity): boolean {
  const { names, place, phone } = likeness;
  if (phone.samePhone) return true;
  if (subject.name === null) return Boolean(place.sameAddress);
  return (
    (names === 'same' && !isElsewhere(likeness) && !place.otherCountry) ||
    (names === 'similar' && Boolean(place.sameAddress))
  );
}

/** A page under a known site that is plainly another business's: a neighbour on a host not known to be shared. */
function isStranger(page: Page, subject: Identity, entry: Establishment, candidate: Candidate): boolean {
  if (pathOf(page.url) === pathOf(candidate.url) && candidate.role !== 'booking-engine') return false;
  const likeness = likenessOf(describe(subject), describe(entry));
  const { names, phone } = likeness;
  if (subject.name === null) return false;
  if (names === 'same') {
    // A chain's houses share its name as an alias.
    const mainNames = compareNames([subject.name], present([entry.name]));
    const isNamedOtherwise = mainNames === 'similar' || mainNames === 'different';
    return isNamedOtherwise && isElsewhere(likeness) && Boolean(phone.otherPhone);
  }
  return isElsewhere(likeness) || (names === 'different' && Boolean(phone.otherPhone));
}
