// The sources as a traveller uses them: find a place by its name, and load what is in it.
import { messageOf } from '../errors.ts';
import type { Profile } from '../profiles/profiles.ts';
import type { SourceRecord } from '../protocol/establishment.ts';
import { SERVICES, type ServiceName } from '../protocol/services.ts';
import type { Position } from '../protocol/verdict.ts';
import type { Connection } from './client/client.ts';
import { boxAround, placeOfBox, TOWN_RADIUS_KM } from './common/box.ts';
import { searchPlaces, type PlaceSearch } from './common/places.ts';
import type { Place, Source } from './common/source.ts';
import { openService } from './openers.ts';

export { placeOfBox };

export interface Sources extends Connection {
  /** A source with no address is not asked. The public ones are in `SERVICES`. */
  addresses: Partial<Record<ServiceName, string | null>>;
}

export interface SourceProblem {
  source: ServiceName;
  /** A clause in English, such as "it answered 503". */
  problem: string;
}

/** Store `records` and `key` together. Given the keys, a later `loadArea` goes on where this one stopped. */
export interface LoadedStep {
  source: ServiceName;
  key: string;
  records: SourceRecord[];
  /** Of this source's steps. */
  done: number;
  total: number;
}

function open(sources: Sources): [ServiceName, Source][] {
  return SERVICES.flatMap((service): [ServiceName, Source][] => {
    const address = sources.addresses[service.name];
    return address ? [[service.name, openService(service, address, sources)]] : [];
  });
}

export const placeAround = (position: Position, country: string | null, radiusKm = TOWN_RADIUS_KM): Place =>
  placeOfBox(boxAround(position, radiusKm), country);

/** Only a stop is thrown. No places and some problems means "could not ask", not "there is none". */
export async function findPlaces(
  sources: Sources,
  typed: string,
  { country = null, language }: { country?: string | null; language?: string } = {},
): Promise<PlaceSearch & { problems: SourceProblem[] }> {
  const problems: SourceProblem[] = [];
  const locators = open(sources).map(
    ([source, { locate }]) =>
      async (name: string) =>
        locate?.(name, country, language).catch((error: unknown) => {
          sources.signal?.throwIfAborted();
          problems.push({ source, problem: messageOf(error) });
          return undefined;
        }),
  );
  return { ...(await searchPlaces(typed, locators)), problems };
}

/**
 * The place's records from each source in turn, Overture first. A source that fails gives a problem, and the
 * next is asked. Only a stop is thrown. A record may come twice, with the same `source` and `id`.
 */
export async function* loadArea(
  sources: Sources,
  place: Place,
  profile: Profile,
  doneKeys: Iterable<string> = [],
): AsyncGenerator<LoadedStep | SourceProblem> {
  const done = new Set(doneKeys);
  const area = { country: place.country, prefixes: [], place };
  for (const [source, opened] of open(sources)) {
    if (!opened.survey || done.has(source) || opened.declines?.(area, profile)) continue;
    const records: SourceRecord[] = [];
    let total = 1;
    try {
      for await (const finding of opened.survey(area, profile, (key) => done.has(`${source} ${key}`))) {
        if ('record' in finding) records.push(finding.record);
        if (!('step' in finding)) continue;
        total = finding.step.total;
        yield { source, ...finding.step, key: `${source} ${finding.step.key}`, records: records.splice(0) };
        sources.signal?.throwIfAborted();
      }
      // The last step's key is the source's own name: nothing of it is left to do.
      yield { source, key: source, records, done: total, total };
    } catch (error) {
      sources.signal?.throwIfAborted();
      yield { source, problem: messageOf(error) };
    }
  }
}
