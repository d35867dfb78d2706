import { pageFromHtml } from '../../core/page/from-html.ts';
import type { TabToBackground } from '../../extension/messaging/tab-messages.ts';
import { runIn } from '../../test/support/browser-probes.ts';
import type { Chromium } from '../../test/support/browser.ts';
import type { HtmlPage } from './real-pages.ts';

declare const chrome: typeof import('webextension-polyfill');

async function timeMessage(message: TabToBackground): Promise<number> {
  const start = performance.now();
  await chrome.runtime.sendMessage(message);
  return performance.now() - start;
}

/** Milliseconds from sending a page, as the content script does, to the worker's answer. */
export async function answerTimes(browser: Chromium, pages: HtmlPage[]): Promise<number[]> {
  const times: number[] = [];
  for (const { url, html } of pages) {
    const reading = { page: pageFromHtml(html, url), frames: [] };
    times.push(await runIn(browser.control, timeMessage, { type: 'read', reading }));
  }
  return times;
}

/** Milliseconds for all that a click on a class does: reading the page, storing the label and learning it. */
export async function labelTimes(browser: Chromium, urls: string[], model: string): Promise<number[]> {
  const tab = await browser.open(urls[0]!);
  const tabId = await browser.tabIdOf(tab);
  const times: number[] = [];
  for (const [at, url] of urls.entries()) {
    await tab.goto(url);
    // The popup does this when it opens, and so has the model loaded.
    await (model === 'lodging'
      ? browser.background.viewTab(tabId)
      : browser.background.classifyTab(tabId, model));
    const start = performance.now();
    await browser.background.labelTab(tabId, {
      model,
      className: at % 2 ? 'official' : 'list',
      scope: 'page',
    });
    times.push(performance.now() - start);
  }
  await tab.close();
  return times;
}
