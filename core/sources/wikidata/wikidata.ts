import * as v from 'valibot';
import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import type { Position } from '../../protocol/verdict.ts';
import { boxAround, positionOf, TOWN_RADIUS_KM } from '../common/box.ts';
import { phonesIn, websiteIn } from '../common/fields.ts';
import { jsonOf, type Reply } from '../common/reply.ts';
import type { Findings, Place, Source, ServiceClient } from '../common/source.ts';
import { lookUpQuery, placeQuery, PROBE_QUERY, surveyQuery } from './queries.ts';

const AnswerSchema = v.object({
  results: v.object({ bindings: v.array(v.record(v.string(), v.object({ value: v.string() }))) }),
});

interface Item {
  id: string;
  values: Record<string, string[] | undefined>;
}

/** An item with two phones and two sites comes as four rows. */
function readItems(reply: Reply): Item[] {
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

/** An item with no label is labelled with its id. */
function namesOf({ id, values: { native = [], itemLabel = [], english = [] } }: Item): string[] {
  return [...new Set([...native, ...itemLabel, ...english])].filter((name) => name !== id);
}

function pointOf({ values }: Item): Position | null {
  const point = /^Point\((\S+) (\S+)\)$/.exec(values.position?.[0] ?? '');
  return point && positionOf(Number(point[2]), Number(point[1]));
}

function recordOf(item: Item, profile: Profile, areaCountry: string | null): SourceRecord {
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

function placeOf(item: Item): Place | [] {
  const centre = pointOf(item);
  if (!centre) return [];
  return {
    names: namesOf(item),
    country: item.values.country?.[0] ?? null,
    box: boxAround(centre, TOWN_RADIUS_KM),
    osmRelation: Number(item.values.relation?.[0]) || null,
    wikidataId: item.id,
  };
}

export function openWikidata(address: string, client: ServiceClient): Source {
  function ask(query: string, cache = true): Promise<Item[]> {
    const url = new URL(address);
    url.searchParams.set('query', query);
    url.searchParams.set('format', 'json');
    return client.ask({ url: url.href, cache }, readItems);
  }

  async function* records(query: string | null, profile: Profile, country: string | null): Findings {
    if (profile.wikidataClasses.length === 0)
      throw new Error(`the profile "${profile.name}" has no wikidataClasses`);
    for (const item of query ? await ask(query) : []) {
      const record = recordOf(item, profile, country);
      if (record.name ?? record.website) yield { record };
    }
  }

  return {
    locate: async (name, country) => (await ask(placeQuery(name, country))).flatMap(placeOf),
    survey: (area, profile) => records(surveyQuery(area, profile), profile, area.country),
    lookUp: (wanted, profile) => records(lookUpQuery(wanted, profile), profile, wanted.country),
    probe: async () => void (await ask(PROBE_QUERY, false)),
  };
}
