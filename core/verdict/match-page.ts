import type { Candidate, Establishment } from '../protocol/establishment.ts';
import type { Page } from '../protocol/page.ts';
import type { Identity } from '../identity/identity.ts';
import { siteOfHome } from '../identity/keys.ts';
import { compareAddresses, compareNames, comparePositions, hasArea, namesOf } from '../identity/likeness.ts';
import { overlaps, present } from '../lists.ts';
import type { Judgement } from './page/judge.ts';
import { titleParts } from '../identity/name-cleaning.ts';
import { pathOf, pathsOf } from '../sites/site.ts';

/** The establishment that a page is about, and how that is known. */
export interface Match {
  establishment: Establishment;
  /** Set when the page lies in a site that the directory has weighed. */
  candidate: Candidate | null;
  /** False when only a name, or only a number under another name, agrees. */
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
  const scored = shown
    .map((establishment) => ({ establishment, score: agreement(subject, establishment) }))
    .sort(
      (a, b) => b.score - a.score || Number(b.establishment.confirmed) - Number(a.establishment.confirmed),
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
  const [holder] = scored
    .flatMap(({ establishment }) =>
      candidatesOf(establishment)
        .filter(({ site }) => paths.includes(site))
        .map((candidate) => ({ establishment, candidate })),
    )
    .filter(({ establishment, candidate }) => !isStranger(page, subject, establishment, candidate))
    .sort((a, b) => b.candidate.site.length - a.candidate.site.length);
  if (holder) return matchOf(holder.establishment, holder.candidate, true);

  const [best, next] = scored;
  if (!best || best.score === 0 || judgement.kind === 'list') return null;
  if (judgement.kind === 'other' && best.score < NAME_AND_MORE) return null;
  const isTied = next?.score === best.score && best.score < NAME_AND_MORE;
  return matchOf(best.establishment, null, best.score >= PHONE && !isTied);
}

/** An imported entry may have an official address and no candidates. */
function candidatesOf({ candidates, officialUrl }: Establishment): Candidate[] {
  if (!officialUrl || candidates.some(({ role }) => role === 'official')) return candidates;
  return [
    { site: siteOfHome(officialUrl), url: officialUrl, role: 'official', linkedFrom: [] },
    ...candidates,
  ];
}

const HINT = 1;
const PHONE = 2;
const NAME_AND_MORE = 3;

function agreement(subject: Identity, establishment: Establishment): number {
  const { names, place, phone } = compare(subject, establishment);
  const isNamed = names === 'same' || names === 'similar';
  if (isNamed && (phone || place === 'same'))
    return NAME_AND_MORE + Number(names === 'same') + Number(phone) / 2;
  if (phone)
    return names === 'unknown' && place !== 'different' ? PHONE + Number(place === 'same') / 2 : HINT;
  if (subject.name === null && place === 'same') return HINT;
  const isAbroad =
    subject.country !== null && establishment.country !== null && subject.country !== establishment.country;
  return names === 'same' && place !== 'different' && !isAbroad ? HINT : 0;
}

function compare(
  subject: Identity,
  establishment: Establishment,
): { names: string; place: string; phone: boolean } {
  const address = compareAddresses(present([subject.address]), present([establishment.address]));
  const position = comparePositions(present([subject.position]), present([establishment.position]));
  return {
    names: compareNames(namesOf(subject), namesOf(establishment)),
    place: address === 'unknown' || position === 'same' ? position : address,
    phone: overlaps(subject.phones.filter(hasArea), establishment.phones),
  };
}

/** A page under a known site that is plainly another business's: a neighbour on a host not known to be shared. */
function isStranger(
  page: Page,
  subject: Identity,
  establishment: Establishment,
  candidate: Candidate,
): boolean {
  if (pathOf(page.url) === pathOf(candidate.url) && candidate.role !== 'booking-engine') return false;
  const { names, place, phone } = compare(subject, establishment);
  if (names === 'same' || subject.name === null || (phone && place !== 'different')) return false;
  const hasOtherPhone = subject.phones.some(hasArea) && establishment.phones.length > 0;
  return place === 'different' || (names === 'different' && hasOtherPhone);
}
