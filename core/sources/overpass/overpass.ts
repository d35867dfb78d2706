import { sourceProblem } from '../../messages/english.ts';
import { lodgingProfile, type Profile } from '../../profiles/profiles.ts';
import type { ServiceClient } from '../client/client.ts';
import { jsonOf, SourceDown, type Reply } from '../common/reply.ts';
import { requireQueryable } from '../common/box.ts';
import type { Area, Findings, Source } from '../common/source.ts';
import { OverpassAnswerSchema, placesOf, recordOf, trustedElements, type Element } from './elements.ts';
import { boxQuery, lookUpQuery, placeQuery, prefixQuery, relationQuery } from './queries.ts';

const PROBE = { name: 'Noren Inn', phones: [], country: null, position: null };

function readElements(reply: Reply): Element[] {
  if (reply.status === 504) throw new SourceDown(sourceProblem('busy'));
  const answer = jsonOf(reply, OverpassAnswerSchema);
  if (answer.remark?.includes('timed out')) throw new SourceDown(sourceProblem('timedOut'));
  return trustedElements(answer);
}

export function openOverpass(url: string, client: ServiceClient): Source {
  const ask = async (data: string | null, cache = true): Promise<Element[]> =>
    data ? client.ask({ url, form: { data }, cache }, readElements) : [];

  async function elementsIn({ country, prefixes, place }: Area, profile: Profile): Promise<Element[]> {
    if (!place) return country && prefixes.length > 0 ? ask(prefixQuery(prefixes, country, profile)) : [];
    // The id of a relation that has since been redrawn gives an empty answer, and no remark.
    const inside = place.osmRelation ? await ask(relationQuery(place.osmRelation, profile)) : [];
    if (inside.length > 0) return inside;
    requireQueryable(place.box);
    return ask(boxQuery(place.box, profile));
  }

  async function* records(
    find: () => Promise<Element[]>,
    profile: Profile,
    country: string | null,
  ): Findings {
    if (Object.keys(profile.osmTags).length === 0)
      throw new Error(sourceProblem('noOsmTags', { name: profile.name }));
    for (const element of await find()) {
      const record = recordOf(element, profile, country);
      if (record) yield { record };
    }
  }

  return {
    locate: async (name, country) =>
      placesOf(await ask(placeQuery(name, country)), country).map((place) => ({
        ...place,
        regions: [],
        match: 'exact',
      })),
    survey: (area, profile) => records(() => elementsIn(area, profile), profile, area.country),
    lookUp: (wanted, profile) => records(() => ask(lookUpQuery(wanted, profile)), profile, wanted.country),
    probe: async () => void (await ask(lookUpQuery(PROBE, lodgingProfile), false)),
  };
}
