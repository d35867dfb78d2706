import browser from 'webextension-polyfill';
import { UserError } from '../../core/errors.ts';
import { backgroundText as t } from '../../core/messages/background.ts';
import { withFrames } from '../../core/sites/frames.ts';
import type { Page } from '../../core/protocol/page.ts';
import type { BackgroundToTab, PageReport } from '../messaging/tab-messages.ts';
import { WEB_PAGES } from '../permissions.ts';

const CONTENT_SCRIPT = '/content-scripts/content.js';
const LONGEST_MARKUP = 2_000_000;

/** Nothing is kept about a tab: whoever needs its page asks for it. Null when it cannot be read. */
export async function readTab(tabId: number, selectors: string[] = []): Promise<Page | null> {
  const message: BackgroundToTab = { type: 'read-now', selectors };
  const ask = (): Promise<PageReport | null> => browser.tabs.sendMessage(tabId, message, { frameId: 0 });
  const reading = await ask()
    .catch(() => startContentScript(tabId).then(ask))
    .catch(() => null);
  return reading ? withFrames(reading.page, reading.frames) : null;
}

/** For a page that is to be stored or sent. */
export async function readTabToKeep(tabId: number, selectors: string[] = []): Promise<Page> {
  if ((await browser.tabs.get(tabId)).incognito) throw new UserError(t('privateWindow'));
  const page = await readTab(tabId, selectors);
  if (!page) throw new UserError(t('unreadable'));
  return page;
}

export async function readTabMarkup(tabId: number): Promise<string | undefined> {
  const message: BackgroundToTab = { type: 'markup' };
  const html: string = await browser.tabs.sendMessage(tabId, message, { frameId: 0 });
  return html.length <= LONGEST_MARKUP ? html : undefined;
}

/** Chromium runs no content script in the tabs that were open before an install or an update. */
export async function adoptOpenTabs(): Promise<void> {
  const tabs = await browser.tabs.query({ url: WEB_PAGES, discarded: false });
  await Promise.allSettled(tabs.flatMap(({ id }) => (id === undefined ? [] : startContentScript(id))));
}

function startContentScript(tabId: number): Promise<unknown> {
  return browser.scripting.executeScript({ target: { tabId }, files: [CONTENT_SCRIPT] });
}
