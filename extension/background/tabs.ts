import browser from 'webextension-polyfill';
import type { Runtime, Tabs } from 'webextension-polyfill';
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
import { verdictOf, warmUp } from './verdicts.ts';
import { isPaused, preferences } from './preferences.ts';

/** The newest piece of work for each tab. An older one that ends later must not touch the badge. */
const latestRuns = new Map<number, symbol>();

const withoutFragment = (url = ''): string => url.replace(/#.*/, '');

export function onTabMessage(received: unknown, sender: Runtime.MessageSender): Promise<unknown> | undefined {
  const message = received as TabToBackground;
  const tabId = sender.tab?.id;
  // A prerendered page and an iframe both have a frame id other than 0.
  if (tabId === undefined || sender.frameId !== 0) return undefined;
  if (message.type === 'read')
    return judgeReport(
      tabId,
      withFrames(message.reading.page, message.reading.frames),
      sender.tab,
      message.isFirst,
    );
  if (message.type === 'links')
    return import('./link-marks.ts').then(({ marksFor }) => marksFor(message.links, message.pageUrl));
  if (message.type === 'loading') return warmUp().then(() => null);
  if (message.type !== 'moved') return undefined;
  latestRuns.delete(tabId);
  return setBadge(tabId, null).then(() => null);
}

async function judgeReport(
  tabId: number,
  page: Page,
  tab?: Tabs.Tab,
  isFirst = false,
): Promise<Overlays | null> {
  const judging = verdictUnlessPaused(page);
  // The page's notice does not wait for the toolbar.
  void showBadge(tabId, page, judging, { tabUrl: tab?.url, isFirst }).then(() => announce('tab'));
  const verdict = await judging;
  if (verdict?.verdict === 'third-party' && !tab?.incognito && (await preferences()).loadsByItself)
    void import('./load-by-itself.ts').then(({ loadByItself }) => loadByItself(page, verdict));
  return verdict && overlaysFor(page, verdict);
}

const verdictUnlessPaused = async (page: Page): Promise<Verdict | null> =>
  (await isPaused(page.url)) ? null : verdictOf(page);

/** `tabUrl` is where the tab was when the page came, if that is known. */
async function showBadge(
  tabId: number,
  page: Page,
  judging: Promise<Verdict | null>,
  { tabUrl = '', isFirst = false } = {},
): Promise<void> {
  // The last page's badge may have come late, and be there still.
  const isBare = isFirst && !latestRuns.has(tabId);
  const run = Symbol();
  latestRuns.set(tabId, run);
  const isLatest = (): boolean => latestRuns.get(tabId) === run;
  const isPage = (url?: string): boolean => withoutFragment(url) === withoutFragment(page.url);
  const isInTab = async (): Promise<boolean> =>
    isPage((await browser.tabs.get(tabId).catch(() => null))?.url);

  const verdict = await judging;
  // Most of the web is not about lodging, and each change of a badge makes the browser redraw its toolbar.
  if (isBare && (verdict?.verdict ?? 'other') === 'other') {
    if (isLatest()) latestRuns.delete(tabId);
    return;
  }
  const shows = (isPage(tabUrl) || (await isInTab())) && isLatest();
  if (shows) await setBadge(tabId, verdict);
  // A tab seldom moves on within these milliseconds, so the badge does not wait for a browser that is busy loading.
  void isInTab().then((isStill) => {
    if (!isLatest()) return;
    latestRuns.delete(tabId);
    if (shows && !isStill) void setBadge(tabId, null);
  });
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
  const judging = verdictUnlessPaused(page);
  const [verdict, tab] = await Promise.all([
    judging,
    browser.tabs.get(tabId),
    showBadge(tabId, page, judging),
  ]);
  const site = siteOf(page.url);
  return verdict ? { state: 'judged', site, isPrivate: tab.incognito, verdict } : { state: 'paused', site };
}
