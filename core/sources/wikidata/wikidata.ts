import * as v from 'valibot';
import { sourceProblem } from '../../messages/english.ts';
import { lodgingProfile, type Profile } from '../../profiles/profiles.ts';
import type { ServiceClient } from '../client/client.ts';
import { jsonOf, SourceDown } from '../common/reply.ts';
import { languageOf } from '../common/area-codes.ts';
import { boxAround, requireQueryable } from '../common/box.ts';
import type { Findings, Source } from '../common/source.ts';
import { placesOf, readItems, recordOf, type Item } from './items.ts';
import { establishmentQuery, inBox, locatedIn, named, placeQuery, withPhonePrefix } from './queries.ts';

const NEARBY_KM = 0.3;

const SearchSchema = v.object({
  search: v.array(
    v.object({
      id: v.pipe(v.string(), v.regex(/^Q\d+$/)),
      match: v.optional(v.object({ text: v.string() })),
    }),
  ),
});

/** Wikidata's own wiki, or the one beside another query service. Nothing goes to a host that was not chosen. */
function searchApiOf(address: string): URL {
  const isWikidata = new URL(address).hostname.endsWith('.wikidata.org');
  return new URL('/w/api.php', isWikidata ? 'https://www.wikidata.org' : address);
}

function withParameters(url: URL, parameters: Record<string, string>): string {
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}

export function openWikidata(address: string, client: ServiceClient): Source {
  const ask = (query: string, cache = true): Promise<Item[]> =>
    client.ask({ url: withParameters(new URL(address), { query, format: 'json' }), cache }, (reply) => {
      if (reply.status === 403 && client.lacksContact) throw new SourceDown(sourceProblem('noContact'));
      return readItems(reply);
    });

  /** The items with a name that starts so, whatever its case and accents, each with that name. */
  async function search(name: string, language: string): Promise<Map<string, string>> {
    const parameters = { action: 'wbsearchentities', search: name, language, limit: '50', format: 'json' };
    const url = withParameters(searchApiOf(address), parameters);
    // A mirror has no search, and the query that follows finds exact names without it.
    const hits = await client
      .ask({ url, cache: true }, (reply) => jsonOf(reply, SearchSchema).search)
      .catch(() => []);
    return new Map(hits.map(({ id, match }) => [id, match?.text ?? '']));
  }

  async function* records(selection: string, profile: Profile, country: string | null): Findings {
    if (profile.wikidataClasses.length === 0)
      throw new Error(sourceProblem('noWikidataClasses', { name: profile.name }));
    for (const item of await ask(establishmentQuery(selection, profile, country))) {
      const record = recordOf(item, profile, country);
      if (record.name ?? record.website) yield { record };
    }
  }

  return {
    async locate(name, country, language = languageOf(country)) {
      const searched = await search(name, language);
      const items = await ask(placeQuery(named(name, [...searched.keys()], country), country, language));
      return placesOf(items, name, searched);
    },
    async *survey({ country, prefixes, place }, profile) {
      if (place?.wikidataId) yield* records(locatedIn(place.wikidataId), profile, country);
      else if (place) {
        requireQueryable(place.box);
        yield* records(inBox(place.box, country), profile, country);
      } else if (prefixes.length > 0) yield* records(withPhonePrefix(prefixes), profile, country);
    },
    async *lookUp({ name, position, country }, profile) {
      if (name) {
        const searched = await search(name, languageOf(country));
        yield* records(named(name, [...searched.keys()], country), profile, country);
      }
      if (position) yield* records(inBox(boxAround(position, NEARBY_KM), country), profile, country);
    },
    probe: async () =>
      void (await ask(establishmentQuery(named('Noren Inn', [], null), lodgingProfile, null), false)),
  };
}
