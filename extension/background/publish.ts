import browser from 'webextension-polyfill';
import { announce, type ChangeTopic } from '../messaging/changes.ts';
import type { BackgroundToTab } from '../messaging/tab-messages.ts';
import { WEB_PAGES } from '../permissions.ts';

const AFFECT_VERDICTS: ChangeTopic[] = ['directory', 'labels', 'models', 'preferences'];

const subscribers = new Set<{ topics: ChangeTopic[]; react: () => void }>();

/** For code in the worker, which does not receive the messages that `announce` sends. Returns how to stop. */
export function subscribe(topics: ChangeTopic[], react: () => void): () => void {
  const subscriber = { topics, react };
  subscribers.add(subscriber);
  return () => subscribers.delete(subscriber);
}

/** Tells screens, tabs and subscribers that something in the store has changed. */
export function publish(...changed: ChangeTopic[]): void {
  const touches = (topics: ChangeTopic[]): boolean => topics.some((topic) => changed.includes(topic));
  announce(...changed);
  for (const { topics, react } of subscribers) if (touches(topics)) react();
  if (touches(AFFECT_VERDICTS)) void markTabsStale();
}

async function markTabsStale(): Promise<void> {
  const message: BackgroundToTab = { type: 'stale' };
  for (const { id } of await browser.tabs.query({ url: WEB_PAGES, discarded: false })) {
    if (id !== undefined) browser.tabs.sendMessage(id, message).catch(() => {});
  }
}
