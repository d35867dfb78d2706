import browser from 'webextension-polyfill';
import type { WebRequest } from 'webextension-polyfill';
import type { Fetch } from '../../core/sources/client/exchange.ts';
import { WEB_PAGES } from '../permissions.ts';

const HEADERS_WAIT_MS = 2000;

/** A `fetch` that hands a redirect back. The browser hides its target from `fetch`, and shows it to `webRequest`. */
export const fetchOneHop: Fetch = async (url, options) => {
  let resolve: (target?: string) => void;
  const location = new Promise<string | undefined>((done) => (resolve = done));
  const listen = (details: WebRequest.OnHeadersReceivedDetailsType): undefined => {
    if (details.url !== url || details.tabId !== browser.tabs.TAB_ID_NONE) return;
    resolve(details.responseHeaders?.find(({ name }) => name.toLowerCase() === 'location')?.value);
  };
  // The browser's own upgrade to HTTPS is a redirect with no answer from the server.
  const listenForUpgrade = (details: WebRequest.OnBeforeRedirectDetailsType): void => {
    if (details.url === url && details.tabId === browser.tabs.TAB_ID_NONE) resolve(details.redirectUrl);
  };
  const filter: WebRequest.RequestFilter = { urls: WEB_PAGES, types: ['xmlhttprequest'] };
  browser.webRequest.onHeadersReceived.addListener(listen, filter, ['responseHeaders']);
  browser.webRequest.onBeforeRedirect.addListener(listenForUpgrade, filter);
  try {
    // Listeners are registered in turn with calls, so after one call they are in place.
    await browser.runtime.getPlatformInfo();
    const answer = await fetch(url, {
      ...options,
      redirect: 'manual',
      cache: 'no-store',
      referrerPolicy: 'no-referrer',
    });
    if (answer.type !== 'opaqueredirect') return answer;
    setTimeout(() => resolve(), HEADERS_WAIT_MS);
    const target = await location;
    return new Response(null, {
      status: 302,
      headers: target ? { location: new URL(target, url).href } : {},
    });
  } finally {
    browser.webRequest.onHeadersReceived.removeListener(listen);
    browser.webRequest.onBeforeRedirect.removeListener(listenForUpgrade);
  }
};
