import browser from 'webextension-polyfill';
import type { Runtime } from 'webextension-polyfill';
import { dropUndonePages } from '../store/labels.ts';
import { DOWNLOAD_ALARM, resumeDownloads } from './destinations.ts';
import { refreshLabelEntries } from './label-entries.ts';
import { refreshModels } from './labels.ts';
import { demoCode } from './pairing.ts';
import { publish } from './publish.ts';
import { adoptOpenTabs } from './read-tab.ts';
import { buildMenu } from './shortcuts.ts';
import { syncNow, syncSoon } from './sync.ts';

export function onAlarm({ name }: { name: string }): void {
  if (name === DOWNLOAD_ALARM) void resumeDownloads();
  else syncSoon();
}

export async function onLabels(): Promise<void> {
  if (await refreshLabelEntries()) publish('directory');
}

export function onPermissionsAdded({ origins }: { origins?: string[] }): void {
  if (origins?.length) void adoptOpenTabs();
  else syncSoon();
}

export function onStartup(): void {
  void browser.action.setBadgeTextColor({ color: '#ffffff' });
  void buildMenu();
  void dropUndonePages();
  void onLabels();
  void resumeDownloads();
  void syncNow();
}

export async function onInstalled({ reason }: Runtime.OnInstalledDetailsType): Promise<void> {
  if (reason === 'install') {
    // Under `npm start` the demo town stays in front.
    void browser.tabs.create({ url: browser.runtime.getURL('/welcome.html'), active: !(await demoCode()) });
  }
  await refreshModels();
  onStartup();
  await adoptOpenTabs();
}
