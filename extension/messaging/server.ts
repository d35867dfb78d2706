import { expose } from 'comlink';
import browser from 'webextension-polyfill';
import { API_PORT_NAME, endpointOf } from './port.ts';

/** Serves the extension's own screens. A content script shares its process with a web page, so it is refused. */
export function serveApi(api: object): void {
  browser.runtime.onConnect.addListener((port) => {
    const isOwnScreen = port.sender?.url?.startsWith(browser.runtime.getURL('/'));
    if (port.name === API_PORT_NAME && isOwnScreen) expose(api, endpointOf(port));
    else port.disconnect();
  });
}
