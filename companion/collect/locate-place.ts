import { UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
import { centreOf } from '../../core/sources/common/box.ts';
import type { PlaceSearch } from '../../core/sources/common/places.ts';
import type { FoundPlace } from '../../core/sources/common/source.ts';
import type { Plan } from './common/plan.ts';
import type { OpenSources } from './sources/open-sources.ts';

const MOST_NAMED = 4;

/** Finds the plan's place by its name, notes it in the plan, and says which it took. */
export async function locatePlace(
  plan: Plan,
  locators: OpenSources,
  onNotice: (text: string) => void,
): Promise<void> {
  const { placeName, country } = plan;
  if (!placeName || plan.place) return;
  const search = await locators.findPlaces(placeName, country);
  if (search.best) {
    const { regions: _regions, match: _match, ...place } = search.best;
    plan.place = place;
    plan.country ??= place.country;
    return onNotice(`${placeName} is taken to be ${describe(search.best)}.${doubtOf(search)}`);
  }
  const { addresses, files } = plan.sources;
  const hasOtherWay = plan.areaCodes.length > 0 || files.length > 0 || Boolean(addresses.searxng);
  if (!search.isAnswered) {
    const problems = locators.reports.flatMap(({ source, problem }) =>
      problem ? `${source}: ${problem}` : [],
    );
    if (hasOtherWay) return;
    throw new UserError(
      collectProblem('placeUnasked', {
        place: placeName,
        cause: problems.join('; ') || collectProblem('locatorsOff'),
      }),
    );
  }
  const problem = collectProblem(country ? 'noPlaceIn' : 'noPlace', { place: placeName, country });
  if (hasOtherWay) return onNotice(`${problem} on the map.`);
  const places = describeSome(search.places);
  const similar = places && ` ${collectProblem('similarPlaces', { places })}`;
  throw new UserError(`${problem}.${similar} ${collectProblem('trySpelling')}`);
}

function doubtOf({ places, best, isCertain }: PlaceSearch): string {
  if (isCertain) return '';
  const others = places.filter((place) => place !== best && place.match === best?.match);
  return [
    best?.match === 'exact' ? '' : ' No place has exactly that name.',
    others.length > 0
      ? ` It is the best known of ${others.length + 1}; the others are ${describeSome(others)}.`
      : '',
    ' To take another, add its region after a comma, its country, or a box.',
  ].join('');
}

function describe({ names: [name = 'the place'], regions, country, box }: FoundPlace): string {
  const { lat, lon } = centreOf(box);
  return `${name} (${[...regions, country, `near ${lat.toFixed(2)}, ${lon.toFixed(2)}`].filter(Boolean).join(', ')})`;
}

const describeSome = (places: FoundPlace[]): string =>
  places.slice(0, MOST_NAMED).map(describe).join('; ') + (places.length > MOST_NAMED ? ' and more' : '');
