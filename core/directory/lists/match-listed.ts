import { soughtKeysOf } from '../../identity/keys.ts';
import { isLatin, keyOfName } from '../../identity/likeness.ts';
import { clearBest, rankFits, type Fit } from '../../identity/matcher.ts';
import { metresBetween } from '../../identity/positions.ts';
import { townFinder, townOf } from '../../identity/towns.ts';
import { overlaps, present } from '../../lists.ts';
import type { Establishment } from '../../protocol/establishment.ts';
import { siteKeysOf } from '../../sites/site.ts';
import type { PageAnalysis } from '../../verdict/analysis/analyse-page.ts';
import type { VerdictStore } from '../../verdict/verdict-for.ts';
import type { ListedLodging } from './listed-lodgings.ts';

const TOWN_METRES = 25_000;
/** Two cities may share a "Hotel Bristol" and a "Grand Hotel", but not three rare names, or this much of a list. */
const COMPANY = { least: 3, share: 0.3 };
const RARE_LENGTH = { latin: 12, other: 5 };

interface Finding {
  /** Told by more than its name. */
  sure: Establishment | null;
  namesakes: Establishment[];
  /** Its name is too long to be a common one. */
  isRare: boolean;
}

/**
 * The directory's entry for each lodging of a list, or null. A name alone may be a namesake's in another town,
 * so the page must name the entry's town, or the entry must lie among the list's other lodgings.
 */
export async function matchListed(
  lodgings: ListedLodging[],
  seen: PageAnalysis,
  store: Pick<VerdictStore, 'establishments'>,
): Promise<(Establishment | null)[]> {
  const findings = await Promise.all(
    lodgings.map(async (lodging) => {
      const found = await store.establishments([
        ...soughtKeysOf(lodging),
        ...lodging.links.flatMap(siteKeysOf),
      ]);
      const shown = found.filter(
        ({ profile, correction }) => profile === seen.profile.name && !correction?.hidden,
      );
      return findingFor(lodging, shown, seen);
    }),
  );
  const isInCompany = (entry: Establishment): boolean => {
    const near = findings.filter(({ sure, namesakes }) =>
      (sure ? [sure] : namesakes).some((other) => areNear(entry, other)),
    );
    const telling = near.filter(({ sure, isRare }) => sure || isRare).length;
    return (
      near.length >= COMPANY.least &&
      (telling >= COMPANY.least || near.length >= COMPANY.share * lodgings.length)
    );
  };
  return findings.map(({ sure, namesakes }) => sure ?? onlyOne(namesakes.filter(isInCompany)));
}

function findingFor(lodging: ListedLodging, entries: Establishment[], { page }: PageAnalysis): Finding {
  const fits = rankFits(lodging, entries);
  const best = clearBest(fits);
  const key = keyOfName(lodging.name);
  const isRare = key.length >= (isLatin(key) ? RARE_LENGTH.latin : RARE_LENGTH.other);
  if (best && isPlaced(best)) return { sure: best.entry, namesakes: [], isRare };
  const namesakes = fits
    .filter(({ likeness: { names, place } }) => names === 'same' && !place.far && !place.otherAddress)
    .map(({ entry }) => entry);
  const sites = lodging.links.flatMap(siteKeysOf);
  const linked = fits.filter(
    ({ entry, likeness }) => likeness.names !== 'different' && overlaps(entry.keys, sites),
  );
  const headline = page.headings.find(({ level }) => level === 1)?.text;
  const around = [page.title, headline, lodging.address, lodging.text].join('\n');
  const inTown = namesakes.filter(({ address }) => townFinder(present([address && townOf(address)]))(around));
  return { sure: onlyOne(linked.map(({ entry }) => entry)) ?? onlyOne(inTown), namesakes, isRare };
}

const isPlaced = ({ likeness: { names, place, phone } }: Fit<Establishment>): boolean =>
  names !== 'different' &&
  Boolean(phone.samePhone || (names !== 'unknown' && (place.near || place.sameAddress)));

const areNear = ({ position: a }: Establishment, { position: b }: Establishment): boolean =>
  a !== null && b !== null && metresBetween(a, b) < TOWN_METRES;

const onlyOne = (entries: Establishment[]): Establishment | null =>
  entries.length === 1 ? entries[0]! : null;
