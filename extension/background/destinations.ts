import browser from 'webextension-polyfill';
import { UserError } from '../../core/errors.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { currentLocale } from '../../core/messages/translator.ts';
import { SERVICES, type ServiceName } from '../../core/protocol/services.ts';
import type { SourceProblem } from '../../core/sources/areas.ts';
import type { PlaceSearch } from '../../core/sources/common/places.ts';
import type { FoundPlace } from '../../core/sources/common/source.ts';
import { announce } from '../messaging/changes.ts';
import { changeDestination, readDestinations } from '../store/destinations.ts';
import type { Destination } from '../store/schema.ts';
import { keepingAwake } from './keep-awake.ts';
import { loadFinder } from './load-finder.ts';
import { publish } from './publish.ts';
import { isAnySourceOn, openSources } from './sources.ts';

/** While a download is pending, this alarm wakes a worker that was stopped. A visit to a page must not resume it. */
export const DOWNLOAD_ALARM = 'downloads';

const running = new Map<string, { done: Promise<void>; stop: AbortController }>();

const publishEntries = (): void => publish('directory', 'destinations');

/** Starts the destination's pending download, or joins it. It ends quietly when it is stopped. */
export function runDownload(id: string): Promise<void> {
  const stop = new AbortController();
  const work = async (): Promise<void> => {
    await browser.alarms.create(DOWNLOAD_ALARM, { periodInMinutes: 0.5 });
    const listener = { onProgress: () => announce('destinations'), onEntries: publishEntries };
    await (
      await loadFinder()
    )
      .download(id, await openSources(stop.signal), listener)
      .catch((error: unknown) => {
        if (!stop.signal.aborted) throw error;
      });
  };
  const run = running.get(id) ?? { stop, done: keepingAwake(work()).finally(() => running.delete(id)) };
  running.set(id, run);
  return run.done;
}

export async function resumeDownloads(): Promise<void> {
  const pending = (await readDestinations()).filter(({ download }) => download);
  if (pending.length === 0) await browser.alarms.clear(DOWNLOAD_ALARM);
  for (const { id } of pending) void runDownload(id);
}

export async function stopDownload(id: string): Promise<void> {
  // First, so that a screen that lists the destinations meanwhile does not resume it.
  await changeDestination(id, () => ({ download: null }));
  running.get(id)?.stop.abort();
  await Promise.allSettled([running.get(id)?.done]);
}

export async function listDestinations(): Promise<Destination[]> {
  await resumeDownloads();
  return readDestinations();
}

async function requireSource(): Promise<void> {
  if (!(await isAnySourceOn())) throw new UserError(t('noSources'));
}

export async function findPlaces(typed: string): Promise<PlaceSearch & { problems: SourceProblem[] }> {
  const [finder, sources] = [await loadFinder(), await openSources()];
  if (!sources.addresses.wikidata && !sources.addresses.overpass) throw new UserError(t('noLocators'));
  return keepingAwake(finder.findPlaces(sources, typed, { language: currentLocale() }));
}

export async function addDestination(place: FoundPlace, hasNamesakes: boolean): Promise<void> {
  await requireSource();
  await refreshDestination((await (await loadFinder()).addPlace(place, { hasNamesakes })).id);
}

/** Resolves once the download has begun. */
export async function refreshDestination(id: string): Promise<void> {
  await requireSource();
  await beginDownload(id, () => []);
}

/** Asks again only the sources that failed. */
export const retryDestination = (id: string): Promise<void> =>
  beginDownload(id, ({ loadedAt, problems }) =>
    SERVICES.map(({ name }) => name).filter(
      (name) => loadedAt && problems.every(({ source }) => source !== name),
    ),
  );

async function beginDownload(id: string, finishedIn: (old: Destination) => ServiceName[]): Promise<void> {
  await changeDestination(id, (old) => ({ download: old.download ?? { finished: finishedIn(old) } }));
  announce('destinations');
  void runDownload(id);
}

export async function removeDestination(id: string): Promise<void> {
  await stopDownload(id);
  await keepingAwake((await loadFinder()).removeDestination(id));
  publishEntries();
}
