import { expose } from 'comlink';
import browser from 'webextension-polyfill';
import { API_PORT_NAME, endpointOf } from './port.ts';

/** Serves the extension's own screens. A content script shares its process with a web page, so it is refused. */
export function serveApi(load: () => Promise<object>): void {
  // A port's first call must find a listener, so the loading happens inside each call.
  const api = new Proxy(
    {},
    {
      get:
        (_target, method) =>
        async (...args: unknown[]) =>
          Reflect.get(await load(), method)(...args),
    },
  );
  browser.runtime.onConnect.addListener((port) => {
    const isOwnScreen = port.sender?.url?.startsWith(browser.runtime.getURL('/'));
    if (port.name === API_PORT_NAME && isOwnScreen) expose(api, endpointOf(port));
    else port.disconnect();
  });
}
