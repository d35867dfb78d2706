import * as v from 'valibot';
import { distinct } from '../../lists.ts';
import { sourceProblem } from '../../messages/english.ts';
import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import { jsonOf, SourceDown, type Reply } from '../common/reply.ts';
import { boxAround, positionOf, TOWN_RADIUS_KM } from '../common/box.ts';
import { phonesIn, websiteIn } from '../common/fields.ts';
import { nameMatch } from '../common/places.ts';
import type { FoundPlace } from '../common/source.ts';

const LARGEST_RADIUS_KM = 50;

const AnswerSchema = v.object({
  results: v.object({ bindings: v.array(v.record(v.string(), v.object({ value: v.string() }))) }),
});

export interface Item {
  id: string;
  values: Record<string, string[] | undefined>;
}

/** An item with two phones and two sites comes as four rows. */
export function readItems(reply: Reply): Item[] {
  // The time may run out once the answer has begun, and so the status may be 200.
  if (reply.status === 504 || /TimeoutException|"exception":[^\n]*timed out/.test(reply.text)) {
    throw new SourceDown(sourceProblem('timedOut'));
  }
  const items = new Map<string, Item>();
  for (const row of jsonOf(reply, AnswerSchema).results.bindings) {
    const id = /Q\d+$/.exec(row.item?.value ?? '')?.[0];
    if (!id) continue;
    const item = items.get(id) ?? { id, values: {} };
    items.set(id, item);
    for (const [name, { value }] of Object.entries(row)) {
      item.values[name] = [...new Set([...(item.values[name] ?? []), value])];
    }
  }
  return [...items.values()];
}

function namesOf({
  id,
  values: { native = [], itemLabel = [], english = [], anyLanguage = [] },
}: Item): string[] {
  return distinct([...native, ...itemLabel, ...english, ...anyLanguage]).filter((name) => name !== id);
}

function pointOf({ values }: Item): Position | null {
  const point = /^point ?\((\S+) (\S+)\)$/i.exec(values.position?.[0] ?? '');
  return point && positionOf(Number(point[2]), Number(point[1]));
}

export function recordOf(item: Item, profile: Profile, areaCountry: string | null): SourceRecord {
  const { id, values } = item;
  const [name = null, ...aliases] = namesOf(item);
  const country = values.country?.[0] ?? areaCountry;
  return {
    source: 'wikidata',
    id,
    url: `https://www.wikidata.org/wiki/${id}`,
    profile: profile.name,
    name,
    aliases,
    phones: phonesIn(values.phone ?? [], country),
    address: values.address?.[0] ?? null,
    country,
    position: pointOf(item),
    website: websiteIn(values.website?.[0]),
  };
}

/** A little more than a square of its area. Failing that, a city of a million is taken to reach 10 km. */
function radiusKmOf({ values: { squareMetres, population } }: Item): number {
  const byArea = (0.6 * Math.sqrt(Number(squareMetres?.[0]))) / 1000;
  const byPopulation = Math.sqrt(Number(population?.[0])) / 100;
  return Math.min(LARGEST_RADIUS_KM, Math.max(TOWN_RADIUS_KM, byArea || byPopulation || 0));
}

/** The best known first. `searched` holds the name by which the search API found each item. */
export function placesOf(items: Item[], typed: string, searched: Map<string, string>): FoundPlace[] {
  const fameOf = ({ values }: Item): number => Number(values.fame?.[0] ?? 0);
  return items
    .toSorted((a, b) => fameOf(b) - fameOf(a))
    .flatMap((item) => {
      const { country, relation, name = [], region = [], upperRegion = [] } = item.values;
      const centre = pointOf(item);
      if (!centre) return [];
      const [names, matched] = [namesOf(item), [...name, searched.get(item.id) ?? '']];
      return {
        names: names.length > 0 ? names : distinct(matched).filter(Boolean),
        country: country?.[0] ?? null,
        box: boxAround(centre, radiusKmOf(item)),
        osmRelation: Number(relation?.[0]) || null,
        wikidataId: item.id,
        regions: distinct([...region.slice(0, 1), ...upperRegion.slice(0, 1)]),
        match: nameMatch(typed, [...names, ...matched]),
      };
    });
}
