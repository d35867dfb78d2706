import type { Likeness } from '../identity/clues.ts';
import type { Described } from '../identity/description.ts';
import { keysOf } from '../identity/keys.ts';
import { namesOf } from '../identity/likeness.ts';
import { matcherOver } from '../identity/matcher.ts';
import { distinct, overlaps, present } from '../lists.ts';
import type { Candidate, Establishment, Evidence } from '../protocol/establishment.ts';
import { isWithin, pathOf } from '../sites/site.ts';
import { candidatesOf } from '../verdict/match-page.ts';
import { certaintyOf } from '../verdict/own-sites.ts';

// Twins are entries for one establishment that were decided apart, as the companion's and a destination's are.

/** Finds an entry's twin among `entries`. A name alone makes none. */
export function twinFinder(
  entries: Establishment[],
): (
  entry: Described & Pick<Establishment, 'profile'> & Partial<Pick<Establishment, 'candidates'>>,
) => Establishment | null {
  const match = matcherOver(entries);
  const isTied = ({ place, phone, site }: Likeness): boolean =>
    Boolean(place.near || place.sameAddress || phone.samePhone || site.sameSite);
  return (entry) => {
    // An entry that the user has told apart from a site is the twin of one that gives that site.
    const fit = match({
      ...entry,
      otherUrls: [...(entry.otherUrls ?? []), ...disownedSites(entry).map(({ url }) => url)],
    });
    return fit && isTied(fit.likeness) && fit.entry.profile === entry.profile ? fit.entry : null;
  };
}

/** One entry with all that both know. `main` keeps its id, its name, and whatever it has found by reading. */
export function joinTwins(main: Establishment, twin: Establishment): Establishment {
  if (main.correction?.hidden) return main;
  const leads = prevails(twin, main);
  const name = main.name ?? twin.name;
  const hasBetterPhones = main.phones.length === 0 || (leads && twin.confirmed);
  const known = {
    ...main,
    name,
    aliases: distinct([...main.aliases, ...namesOf(twin)]).filter((alias) => alias !== name),
    phones:
      hasBetterPhones && !main.correction?.phones ? distinct([...twin.phones, ...main.phones]) : main.phones,
    address: main.correction?.address === null ? null : (main.address ?? twin.address),
    country: main.country ?? twin.country,
    position: main.position ?? twin.position,
    ...(leads ? sitesOf(twin, main) : isBorneOut(main, twin) && confirmedSite(main)),
  };
  return { ...known, evidence: evidenceOf(known, main, twin), keys: keysOf(known) };
}

const ownSites = (entry: Establishment): Candidate[] =>
  candidatesOf(entry)
    .filter(({ role }) => role === 'official')
    .map((site) => ({ ...site, confirmed: site.confirmed ?? entry.confirmed }));

const disownedSites = ({ candidates = [] }: Partial<Establishment>): Candidate[] =>
  candidates.filter(({ harm }) => harm === 'label');

const isSameSite = (a: Candidate, b: Candidate): boolean =>
  isWithin(a.site, b.site) || isWithin(b.site, a.site);

function prevails(twin: Establishment, main: Establishment): boolean {
  if (main.correction?.officialUrl !== undefined) return false;
  if (twin.correction?.officialUrl !== undefined) return true;
  const [mainSites, twinSites] = [ownSites(main), ownSites(twin)];
  if (twin.evidence.some(({ reason }) => reason.code === 'labelled-own'))
    return !twinSites.every((site) =>
      mainSites.some((own) => own.confirmed && !own.unread && isSameSite(own, site)),
    );
  if (mainSites.some((own) => disownedSites(twin).some((site) => isSameSite(site, own)))) return true;
  const hasRead = main.candidates.some((weighed) =>
    weighed.role === 'official'
      ? !weighed.unread
      : !['third-party', 'booking-engine'].includes(weighed.role) ||
        twinSites.some((site) => isSameSite(site, weighed)),
  );
  return !hasRead && standingOf(twin) > standingOf(main);
}

/** Finding that a listed site is gone tells more than listing it. */
function standingOf(entry: Establishment): number {
  const certainty = certaintyOf(entry);
  if (certainty === null) return entry.candidates.some(({ role }) => role === 'gone') ? 2 : 0;
  const isRead = entry.candidates.some(({ role, unread }) => role === 'official' && !unread);
  return { listed: 1, likely: 2, confirmed: isRead ? 4 : 3 }[certainty];
}

type Sites = Pick<Establishment, 'officialUrl' | 'otherUrls' | 'confirmed' | 'candidates'>;

/** The leader's word on each site holds. A site that only the other names is a rival, unless it is confirmed. */
function sitesOf(leader: Establishment, other: Establishment): Sites {
  const first = [...ownSites(leader), ...leader.candidates.filter(({ role }) => role !== 'official')];
  const rest = [...ownSites(other), ...other.candidates.filter(({ role }) => role !== 'official')]
    .filter((site) => !first.some((each) => isSameSite(each, site)))
    .map((site): Candidate => {
      const isDemoted = site.role === 'official' && !site.confirmed && leader.officialUrl !== null;
      return isDemoted ? { ...site, role: 'rival' } : site;
    });
  const candidates = [...first, ...rest];
  const own = candidates.filter(({ role }) => role === 'official');
  const [officialUrl = null, ...otherUrls] = distinct(
    present([leader.officialUrl, ...(leader.otherUrls ?? []), ...own.map(({ url }) => url)]),
  );
  return { officialUrl, otherUrls, confirmed: own.some(({ confirmed }) => confirmed), candidates };
}

const keyOf = ({ reason, to }: Evidence): string => `${reason.code} ${to && pathOf(to)}`;

/** The page reads as the establishment's own, and a record that `main` has not weighed gives it. */
function isBorneOut(main: Establishment, twin: Establishment): boolean {
  const [site] = ownSites(main);
  if (!site || site.unread || main.confirmed || main.correction || main.changes.length > 0) return false;
  if (main.candidates.some(({ role }) => role === 'rival' || role === 'copy')) return false;
  const weighed = main.evidence.map(({ reason }) => reason.code);
  return (
    ownSites(twin).some((given) => (given.vouched || given.confirmed) && isSameSite(given, site)) &&
    twin.evidence.some(({ reason: { code } }) => code.startsWith('named-by-') && !weighed.includes(code)) &&
    (main.phones.length === 0 || twin.phones.length === 0 || overlaps(main.phones, twin.phones))
  );
}

const confirmedSite = ({ candidates, officialUrl }: Establishment): Partial<Sites> => ({
  confirmed: true,
  candidates: candidates.map((site) => (site.url === officialUrl ? { ...site, confirmed: true } : site)),
});

function evidenceOf(
  { officialUrl, candidates }: Sites,
  main: Establishment,
  twin: Establishment,
): Evidence[] {
  const said = new Set(main.evidence.map(keyOf));
  const isOutdated = ({ reason: { code }, to }: Evidence): boolean =>
    code === 'site-not-read'
      ? !candidates.some(({ url, role, unread }) => url === to && role === 'official' && unread)
      : officialUrl !== null && (code === 'site-not-found-yet' || code === 'site-in-doubt');
  return [...main.evidence, ...twin.evidence.filter((piece) => !said.has(keyOf(piece)))].filter(
    (piece) => !isOutdated(piece),
  );
}
