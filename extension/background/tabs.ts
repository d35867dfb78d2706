import browser from 'webextension-polyfill';
import type { Runtime } from 'webextension-polyfill';
import { withFrames } from '../../core/sites/frames.ts';
import { siteOf } from '../../core/sites/site.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { Verdict } from '../../core/protocol/verdict.ts';
import { announce } from '../messaging/changes.ts';
import type { Overlays, TabToBackground } from '../messaging/tab-messages.ts';
import { WEB_PAGES } from '../permissions.ts';
import { setBadge } from './badge.ts';
import { overlaysFor } from './overlays.ts';
import { readTab } from './read-tab.ts';
import { verdictOf } from './verdicts.ts';
import { isPaused, preferences } from './preferences.ts';

/** The newest piece of work for each tab. An older one that ends later must not touch the badge. */
const latestRuns = new Map<number, symbol>();

const withoutFragment = (url = ''): string => url.replace(/#.*/, '');

export function onTabMessage(
  received: unknown,
  sender: Runtime.MessageSender,
): Promise<Overlays | null> | undefined {
  const message = received as TabToBackground;
  const tabId = sender.tab?.id;
  // A prerendered page and an iframe both have a frame id other than 0.
  if (tabId === undefined || sender.frameId !== 0) return undefined;
  if (message.type === 'read')
    return judgeReport(
      tabId,
      withFrames(message.reading.page, message.reading.frames),
      sender.tab?.incognito ?? false,
    );
  if (message.type !== 'moved') return undefined;
  latestRuns.delete(tabId);
  return setBadge(tabId, null).then(() => null);
}

async function judgeReport(tabId: number, page: Page, isPrivate: boolean): Promise<Overlays | null> {
  const verdict = await showVerdict(tabId, page);
  announce('tab');
  if (verdict?.verdict === 'third-party' && !isPrivate && (await preferences()).loadsByItself)
    void import('./load-by-itself.ts').then(({ loadByItself }) => loadByItself(page, verdict));
  return verdict && overlaysFor(page, verdict);
}

/** Null for a paused site. */
async function showVerdict(tabId: number, page: Page): Promise<Verdict | null> {
  const run = Symbol();
  latestRuns.set(tabId, run);
  const verdict = (await isPaused(page.url)) ? null : await verdictOf(page);
  const tab = await browser.tabs.get(tabId).catch(() => null);
  if (latestRuns.get(tabId) !== run) return verdict;
  latestRuns.delete(tabId);
  if (withoutFragment(tab?.url) === withoutFragment(page.url)) await setBadge(tabId, verdict);
  return verdict;
}

export type TabView =
  | { state: 'unreadable' }
  /** The user has taken away Noren's access to sites. */
  | { state: 'no-access' }
  | { state: 'paused'; site: string }
  | { state: 'judged'; site: string; isPrivate: boolean; verdict: Verdict };

/** What the popup shows. The page is read afresh, so the answer does not depend on the worker's memory. */
export async function viewTab(tabId: number): Promise<TabView> {
  const page = await readTab(tabId);
  if (!page) {
    const hasAccess = await browser.permissions.contains({ origins: WEB_PAGES });
    return { state: hasAccess ? 'unreadable' : 'no-access' };
  }
  const [verdict, tab] = await Promise.all([showVerdict(tabId, page), browser.tabs.get(tabId)]);
  const site = siteOf(page.url);
  return verdict ? { state: 'judged', site, isPrivate: tab.incognito, verdict } : { state: 'paused', site };
}
