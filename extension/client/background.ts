import { wrap } from 'comlink';
import browser from 'webextension-polyfill';
import type { BackgroundApi } from '../background/api.ts';
import { API_PORT_NAME, endpointOf, reviveConnectionErrors } from '../messaging/port.ts';

type Call = (method: string, args: unknown[]) => Promise<unknown>;

let call: Call | null = null;

/** The port closes whenever the browser stops the worker; the next call opens another and wakes it. */
function connect(): Call {
  const port = browser.runtime.connect({ name: API_PORT_NAME });
  const remote = wrap<Record<string, (...args: unknown[]) => unknown>>(endpointOf(port));
  const unanswered = new Set<(error: Error) => void>();
  port.onDisconnect.addListener(() => {
    call = null;
    for (const reject of unanswered) reject(new Error('Noren was restarted before it answered. Try again.'));
  });
  return (method, args) =>
    new Promise((resolve, reject) => {
      unanswered.add(reject);
      remote[method]?.(...args)
        .then(resolve, reject)
        .finally(() => unanswered.delete(reject));
    });
}

reviveConnectionErrors();

/** The background's API, for the popup and the dashboard. Arguments and results cross as JSON. */
export const background = new Proxy({} as BackgroundApi, {
  get:
    (_target, method: string) =>
    (...args: unknown[]) =>
      (call ??= connect())(method, args),
});
