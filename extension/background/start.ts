import browser from 'webextension-polyfill';
import type { Runtime } from 'webextension-polyfill';
import { serveApi } from '../messaging/server.ts';
import { dropUndonePages } from '../store/labels.ts';
import { api } from './api.ts';
import { refreshModels } from './labels.ts';
import { demoCode } from './pairing.ts';
import { preferences } from './preferences.ts';
import { subscribe } from './publish.ts';
import { adoptOpenTabs } from './read-tab.ts';
import { buildMenu, onMenuClick, onShortcut } from './shortcuts.ts';
import { syncNow, syncSoon } from './sync.ts';
import { onTabMessage } from './tabs.ts';

/**
 * Runs each time the browser wakes the worker, so every listener is added here, before any `await`.
 * A visit to a page wakes it too: nothing here may make a request.
 */
export function startBackground(): void {
  serveApi(api);
  browser.runtime.onMessage.addListener(onTabMessage);
  browser.runtime.onInstalled.addListener(onInstalled);
  browser.runtime.onStartup.addListener(onStartup);
  browser.alarms.onAlarm.addListener(syncSoon);
  browser.commands.onCommand.addListener(onShortcut);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  browser.permissions.onAdded.addListener(({ origins }) =>
    origins?.length ? void adoptOpenTabs() : syncSoon(),
  );
  subscribe(['models', 'preferences'], () => void buildMenu());
  void preferences();
}

function onStartup(): void {
  void browser.action.setBadgeTextColor({ color: '#ffffff' });
  void buildMenu();
  void dropUndonePages();
  void syncNow();
}

async function onInstalled({ reason }: Runtime.OnInstalledDetailsType): Promise<void> {
  if (reason === 'install') {
    // Under `npm start` the demo town stays in front.
    void browser.tabs.create({ url: browser.runtime.getURL('/welcome.html'), active: !(await demoCode()) });
  }
  await refreshModels();
  onStartup();
  await adoptOpenTabs();
}
