import browser from 'webextension-polyfill';
import { nameWithTown } from '../../core/identity/towns.ts';
import { titleParts } from '../../core/identity/name-cleaning.ts';
import { readTab } from './read-tab.ts';
import { verdictOf } from './verdicts.ts';

/** The last resort: the browser's own search engine, on the lodging's name and town. */
export async function searchWeb(tabId: number): Promise<void> {
  const page = await readTab(tabId);
  if (!page) return;
  const { name, address } = await verdictOf(page);
  // A whole title may go on to give the street.
  const text = nameWithTown(name ?? titleParts(page.title)[0] ?? '', address).trim();
  if (!text) return;
  // A tab of our own making keeps the search in the same window, which may be a private one.
  const { windowId, index } = await browser.tabs.get(tabId);
  const tab = await browser.tabs.create({ windowId, index: index + 1, url: 'about:blank' });
  await browser.search.query({ text, tabId: tab.id });
}
