import type { Profile } from '../../profiles/profiles.ts';
import { jsonOf, type Reply } from '../common/reply.ts';
import type { Findings, Source, ServiceClient } from '../common/source.ts';
import { OverpassAnswerSchema, placesOf, recordOf, trustedElements, type Element } from './elements.ts';
import { lookUpQuery, placeQuery, PROBE_QUERY, surveyQuery } from './queries.ts';

function readElements(reply: Reply): Element[] {
  if (reply.status === 504) throw new Error('the server is too busy for this query (504): try again later');
  return trustedElements(jsonOf(reply, OverpassAnswerSchema));
}

export function openOverpass(url: string, client: ServiceClient): Source {
  const ask = (data: string, cache = true): Promise<Element[]> =>
    client.ask({ url, form: { data }, cache }, readElements);

  async function* records(query: string | null, profile: Profile, country: string | null): Findings {
    if (Object.keys(profile.osmTags).length === 0)
      throw new Error(`the profile "${profile.name}" has no osmTags`);
    for (const element of query ? await ask(query) : []) {
      const record = recordOf(element, profile, country);
      if (record) yield { record };
    }
  }

  return {
    locate: async (name, country) => placesOf(await ask(placeQuery(name, country)), country),
    survey: (area, profile) => records(surveyQuery(area, profile), profile, area.country),
    lookUp: (wanted, profile) => records(lookUpQuery(wanted, profile), profile, wanted.country),
    probe: async () => void (await ask(PROBE_QUERY, false)),
  };
}
