import { messageOf } from '../../core/errors.ts';
import type { Identity } from '../../core/identity/identity.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Page } from '../../core/protocol/page.ts';
import { matchPage, subjectOf } from '../../core/verdict/match-page.ts';
import { judgePage, type Judgement } from '../../core/verdict/page/judge.ts';
import { entriesFor } from '../../core/verdict/verdict-for.ts';
import { ConnectionError } from '../connection.ts';
import type { Followed } from '../finder/check-listed.ts';
import { announce } from '../messaging/changes.ts';
import { readDestination, readDestinations } from '../store/destinations.ts';
import { findEstablishments } from '../store/directory.ts';
import type { Destination } from '../store/schema.ts';
import { retryDestination, runDownload } from './destinations.ts';
import { fetchOneHop } from './fetch-one-hop.ts';
import { keepingAwake } from './keep-awake.ts';
import { loadFinder } from './load-finder.ts';
import { lodgingModel } from './lodging-model.ts';
import { callCompanion } from './pairing.ts';
import { publish, subscribe } from './publish.ts';
import { readTab, readTabToKeep } from './read-tab.ts';
import { isAnySourceOn, mayAskAboutPages, openSources } from './sources.ts';
import { sync } from './sync.ts';
import { verdictOf } from './verdicts.ts';

/*
 *   locating ──> loading ──> following (a check only) ──> companion ──> done
 *
 * Each step is skipped once the question is answered. A download goes on after that, for the next lodging.
 */

export type LookUpKind = 'find' | 'check';

export interface Outcome {
  isAnswered: boolean;
  /** Whether any source has been heard on the lodging's area. Without that, silence shows nothing. */
  wasAsked: boolean;
  /** The page gives neither a position nor a town that a source knows. */
  isUnplaced: boolean;
  /** A lodging that is too little like the page's to be taken for it. */
  namesake: { officialUrl: string; address: string | null } | null;
  followed: Followed[];
  problems: { source: string; problem: string }[];
}

export type Progress = (
  { step: 'locating' | 'following' | 'companion' } | { step: 'loading'; destination: Destination }
) & {
  /** False for a download that the switch, the dashboard or a stopped worker began. */
  isAsked: boolean;
};

type Done = { step: 'done'; outcome: Outcome };
type Noted = { step: 'locating' | 'following' | 'companion' } | { step: 'loading'; id: string } | Done;

/** For a popup that is opened again. What outlasts the worker is the download, which `viewLookUp` finds. */
const latest = new Map<number, { url: string; state: Noted }>();

subscribe(['erased'], () => latest.clear());

export async function lodgingOn(page: Page): Promise<{ judgement: Judgement; lodging: Identity }> {
  const judgement = judgePage(page, { model: await lodgingModel() });
  return { judgement, lodging: subjectOf(page, judgement) };
}

/** Whether the next look-up has to ask first. */
export const needsConsent = async (): Promise<boolean> =>
  (await isAnySourceOn()) && !(await mayAskAboutPages());

/** "Find the official site" and "Check this site". Without consent it asks only the companion. */
export async function lookUp(tabId: number, kind: LookUpKind): Promise<Outcome> {
  const page = await readTabToKeep(tabId);
  const note = (state: Noted): void => {
    latest.set(tabId, { url: page.url, state });
    announce('look-up');
  };
  try {
    const outcome = await keepingAwake(takeSteps(page, kind, note));
    note({ step: 'done', outcome });
    return outcome;
  } catch (error) {
    latest.delete(tabId);
    announce('look-up');
    throw error;
  }
}

async function takeSteps(page: Page, kind: LookUpKind, note: (state: Noted) => void): Promise<Outcome> {
  const outcome: Outcome = {
    isAnswered: false,
    wasAsked: false,
    isUnplaced: false,
    namesake: null,
    followed: [],
    problems: [],
  };
  const { judgement, lodging } = await lodgingOn(page);
  // Not the verdict's entry: one that fits only by name may list an address that leads here.
  const listedEntry = async (): Promise<Establishment | null> => {
    const lodgings = await entriesFor(page, lodging, { establishments: findEstablishments });
    const entry = matchPage(page, judgement, lodgings)?.establishment;
    return entry?.candidates.length ? entry : null;
  };
  const isAnswered = async (): Promise<boolean> => {
    const { officialUrl, officialConfirmed, confirmed } = await verdictOf(page, { judgement });
    return kind === 'find' ? officialUrl !== null : officialConfirmed || confirmed;
  };

  if ((await isAnySourceOn()) && (await mayAskAboutPages())) {
    const isEnough = kind === 'find' ? isAnswered : async () => (await listedEntry()) !== null;
    if (await isEnough()) outcome.wasAsked = true;
    else Object.assign(outcome, await loadAreaOf(lodging, isEnough, note));
    const entry = kind === 'check' && (await listedEntry());
    if (entry) {
      note({ step: 'following' });
      outcome.followed = await (await loadFinder()).checkListed(entry.id, page.url, fetchOneHop);
      publish('directory', 'destinations');
    }
  }
  if (!(await isAnswered())) {
    note({ step: 'companion' });
    await askCompanion(page, outcome);
  }
  if (await isAnswered()) return { ...outcome, isAnswered: true };
  const { officialUrl, address = null } = (kind === 'find' && (await listedEntry())) || {};
  return { ...outcome, namesake: officialUrl ? { officialUrl, address } : null };
}

/** Waits for the lodging's destination until it has given enough, or all that it has. */
async function loadAreaOf(
  lodging: Identity,
  isEnough: () => Promise<boolean>,
  note: (state: Noted) => void,
): Promise<Partial<Outcome>> {
  note({ step: 'locating' });
  const { destination, problems } = await (await loadFinder()).areaOf(lodging, await openSources());
  if (!destination) return { isUnplaced: problems.length === 0, problems };
  const { id } = destination;
  note({ step: 'loading', id });
  if (destination.problems.length > 0 || destination.loadedAt === null) await retryDestination(id);
  let unsubscribe = (): void => {};
  const enough = new Promise<true>((resolve) => {
    unsubscribe = subscribe(['directory'], () => void isEnough().then((is) => is && resolve(true)));
  });
  if (await Promise.race([enough, runDownload(id)]).finally(unsubscribe)) return { wasAsked: true };
  const loaded = await readDestination(id);
  return { wasAsked: Boolean(loaded?.loadedAt), problems: loaded?.problems ?? [] };
}

async function askCompanion(page: Page, outcome: Outcome): Promise<void> {
  try {
    const { sources } = await callCompanion('collections/find-official', { page });
    await sync();
    outcome.wasAsked ||= sources.some(({ answered }) => answered > 0);
    const untold = sources.filter(({ source }) => !outcome.problems.some((told) => told.source === source));
    outcome.problems.push(...untold.flatMap(({ source, problem }) => (problem ? { source, problem } : [])));
  } catch (error) {
    if (!(error instanceof ConnectionError))
      outcome.problems.push({ source: 'Noren', problem: messageOf(error) });
  }
}

/** How the look-up for the tab's page stands, or else a download that will answer it. */
export async function viewLookUp(tabId: number, url: string): Promise<Progress | Done | null> {
  const noted = latest.get(tabId);
  const state = noted?.url === url ? noted.state : null;
  if (state?.step === 'done') return state;
  if (state && state.step !== 'loading') return { ...state, isAsked: true };
  const destination = state ? await readDestination(state.id) : await pendingFor(tabId);
  return destination ? { step: 'loading', destination, isAsked: state !== null } : null;
}

async function pendingFor(tabId: number): Promise<Destination | null> {
  const page = (await readDestinations()).some(({ download }) => download) && (await readTab(tabId));
  const destination = page && (await (await loadFinder()).destinationOf((await lodgingOn(page)).lodging));
  if (!destination || !destination.download) return null;
  void runDownload(destination.id);
  return destination;
}
