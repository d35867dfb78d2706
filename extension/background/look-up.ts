import { nameWithTown } from '../../core/identity/towns.ts';
import browser from 'webextension-polyfill';
import type { FindResult } from '../../core/protocol/routes/collections.ts';
import { ConnectionError } from '../connection.ts';
import { callCompanion } from './pairing.ts';
import { readTab, readTabToKeep } from './read-tab.ts';
import { sync } from './sync.ts';
import { verdictOf } from './verdicts.ts';

export interface LookUpResult {
  /** The lodging's own site, if the sources know one. */
  officialUrl: string | null;
  confirmed: boolean;
  /** How many sources answered. With 0, an empty result does not show that there is no site. */
  answered: number;
  problems: string[];
}

/** "Check this site": asks the companion's sources, and brings what they know into the directory. */
export async function checkTab(tabId: number): Promise<LookUpResult> {
  return resultOf(await askSources(tabId));
}

/** "Find the official site". Null when it has opened the browser's search instead. */
export async function findOfficialSite(tabId: number): Promise<LookUpResult | null> {
  const { incognito } = await browser.tabs.get(tabId);
  const result = incognito
    ? null
    : await askSources(tabId).catch((error: unknown) => {
        if (error instanceof ConnectionError) return null;
        throw error;
      });
  if (result?.establishment?.officialUrl) return resultOf(result);
  await openSearch(tabId, result?.searchText);
  return null;
}

async function askSources(tabId: number): Promise<FindResult> {
  const result = await callCompanion('collections/find-official', { page: await readTabToKeep(tabId) });
  await sync();
  return result;
}

function resultOf({ establishment, sources }: FindResult): LookUpResult {
  return {
    officialUrl: establishment?.officialUrl ?? null,
    confirmed: establishment?.confirmed ?? false,
    answered: sources.filter(({ answered }) => answered > 0).length,
    problems: sources.flatMap(({ problem }) => problem ?? []),
  };
}

async function openSearch(tabId: number, suggested?: string): Promise<void> {
  const page = await readTab(tabId);
  const verdict = page && (await verdictOf(page));
  const text = suggested || (verdict && nameWithTown(verdict.name ?? page.title, verdict.address));
  if (!text) return;
  // A tab of our own making keeps the search in the same window, which may be a private one.
  const { windowId, index } = await browser.tabs.get(tabId);
  const tab = await browser.tabs.create({ windowId, index: index + 1, url: 'about:blank' });
  await browser.search.query({ text, tabId: tab.id });
}
