import browser from 'webextension-polyfill';
import pLimit from 'p-limit';
import type { Delta } from '../../core/protocol/routes/sync.ts';
import { ConnectionError, type Connection } from '../connection.ts';
import type { ChangeTopic } from '../messaging/changes.ts';
import { database, write } from '../store/database.ts';
import { dequeue } from '../store/outbox.ts';
import { readState, writeState } from '../store/state.ts';
import { afterErase } from './after-erase.ts';
import { applyDelta } from './apply-delta.ts';
import { applyErase } from './apply-erase.ts';
import { askCompanion, readConnection } from './companion.ts';
import { removeDestination } from './destinations.ts';
import { keepingAwake } from './keep-awake.ts';
import { refreshModels } from './labels.ts';
import { withCompanion } from './pairing.ts';
import { publish } from './publish.ts';
import { sendOutbox } from './send-outbox.ts';

/*
 *   pull ──> push the outbox ──> pull ──> empty the outbox
 *
 * The first pull notices an erase, and follows it; or a companion that was reset, and puts every label and
 * correction back in the outbox. The second brings the models that hold the pushed labels.
 */

const IDLE_MINUTES = 2;
/** The period while the companion crawls or collects. Browsers allow no shorter alarm. */
const BUSY_MINUTES = 0.5;

export const betweenSyncs = pLimit(1);

let next: Promise<void> | null = null;

/** Resolves when a sync that began after this call has ended. Callers who come meanwhile share it. */
export function sync(): Promise<void> {
  next ??= betweenSyncs(() => {
    next = null;
    return keepingAwake(exchange());
  });
  return next;
}

/** For the user's own request: it pairs or starts the companion if it can. */
export async function syncNow(): Promise<Connection> {
  await withCompanion(sync).catch(ignoreUnreachable);
  return readConnection();
}

export function syncSoon(): void {
  void sync().catch(ignoreUnreachable);
}

function ignoreUnreachable(error: unknown): void {
  if (!(error instanceof ConnectionError)) throw error;
}

async function exchange(): Promise<void> {
  const changed = new Set<ChangeTopic>(['connection']);
  await scheduleSyncs((await readState('pairing')) ? IDLE_MINUTES : null);
  try {
    await pull(changed);
    if ((await (await database()).count('outbox')) > 0) {
      const arrived = await sendOutbox();
      await pull(changed);
      await write((tx) => dequeue(tx, arrived));
      if (arrived.length > 0) changed.add('models');
    }
    await writeState('syncedAt', Date.now());
    if ((await askCompanion('status', {})).tasks.length > 0) await scheduleSyncs(BUSY_MINUTES);
  } finally {
    if (changed.has('models')) await refreshModels();
    publish(...changed);
  }
}

async function pull(changed: Set<ChangeTopic>, followedErase?: number): Promise<void> {
  let delta: Delta;
  do {
    const { storeId = null, revision: since = 0 } = (await readState('cursor')) ?? {};
    const listedAt = (await readState('listing'))?.revision ?? null;
    delta = await askCompanion('sync/pull', { storeId, since, listedAt, followedErase });
    if (delta.erasedAt !== undefined) {
      await applyErase(delta.erasedAt, removeDestination);
      await afterErase();
      return pull(changed, delta.erasedAt);
    }
    await applyDelta(delta);
    if (delta.reset || delta.labels.length > 0) changed.add('labels');
    if (delta.reset || delta.models.length > 0) changed.add('models');
    if (delta.reset || delta.listing || delta.establishments.length > 0) changed.add('directory');
  } while (delta.more);
}

/** By the clock alone, so that the time of a request says nothing about browsing. */
async function scheduleSyncs(periodInMinutes: number | null): Promise<void> {
  if (periodInMinutes) await browser.alarms.create('sync', { periodInMinutes });
  else await browser.alarms.clear('sync');
}
