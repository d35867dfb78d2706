import browser from 'webextension-polyfill';
import { serveApi } from '../messaging/server.ts';
import { preferences } from './preferences.ts';
import { subscribe } from './publish.ts';
import { buildMenu, onMenuClick, onShortcut } from './shortcuts.ts';
import { onTabMessage } from './tabs.ts';

const lifecycle = () => import('./lifecycle.ts');

/**
 * Runs each time the browser wakes the worker, so every listener is added here, before any `await`.
 * A visit to a page wakes it too: nothing here may make a request, and what the badge does not need
 * is reached through `import()`, which keeps it out of the script that every start loads.
 */
export function startBackground(): void {
  serveApi(async () => (await import('./api.ts')).api);
  browser.runtime.onMessage.addListener(onTabMessage);
  browser.runtime.onInstalled.addListener(async (details) => (await lifecycle()).onInstalled(details));
  browser.runtime.onStartup.addListener(async () => (await lifecycle()).onStartup());
  browser.alarms.onAlarm.addListener(async (alarm) => (await lifecycle()).onAlarm(alarm));
  browser.permissions.onAdded.addListener(async (added) => (await lifecycle()).onPermissionsAdded(added));
  browser.commands.onCommand.addListener(onShortcut);
  browser.contextMenus.onClicked.addListener(onMenuClick);
  subscribe(['models', 'preferences'], () => void buildMenu());
  subscribe(['labels'], async () => (await lifecycle()).onLabels());
  void preferences();
}
