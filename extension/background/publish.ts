import browser from 'webextension-polyfill';
import { announce } from '../messaging/changes.ts';
import type { Topic } from '../messaging/changes.ts';
import type { BackgroundToTab } from '../messaging/tab-messages.ts';
import { WEB_PAGES } from '../permissions.ts';

const BEAR_ON_VERDICTS: Topic[] = ['directory', 'labels', 'models', 'preferences'];

const followers: { topics: Topic[]; react: () => void }[] = [];

/** For the worker's own parts: it does not receive its own messages. */
export function follow(topics: Topic[], react: () => void): void {
  followers.push({ topics, react });
}

/** Tells screens, tabs and followers that something in the store has changed. */
export function publish(...changed: Topic[]): void {
  const touches = (topics: Topic[]): boolean => topics.some((topic) => changed.includes(topic));
  announce(...changed);
  for (const { topics, react } of followers) if (touches(topics)) react();
  if (touches(BEAR_ON_VERDICTS)) void markTabsStale();
}

async function markTabsStale(): Promise<void> {
  const message: BackgroundToTab = { type: 'stale' };
  for (const { id } of await browser.tabs.query({ url: WEB_PAGES, discarded: false })) {
    if (id !== undefined) browser.tabs.sendMessage(id, message).catch(() => {});
  }
}
