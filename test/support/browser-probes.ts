import type { BackgroundApi } from '../../extension/background/api.ts';

declare const chrome: typeof import('webextension-polyfill');

/** What Playwright's and Puppeteer's pages have in common. */
export interface Tab {
  url(): string;
  evaluate(script: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Runs a function in the tab. It must stand alone, and its arguments and result cross as JSON. */
export async function runIn<Args extends unknown[], Result>(
  tab: Tab,
  work: (...args: Args) => Result,
  ...args: Args
) {
  // tsx wraps named functions in a helper that the page lacks.
  const script = `(async (__name) => JSON.stringify([await (${work})(...${JSON.stringify(args)})]))((each) => each)`;
  return JSON.parse((await tab.evaluate(script)) as string)[0] as Awaited<Result>;
}

export const textOf = (tab: Tab) => runIn(tab, () => document.body.innerText);

/** Comlink's wire format, so that a test can ask the background what a screen could. */
function askOverPort(method: string, values: unknown[]) {
  const port = chrome.runtime.connect({ name: 'background-api' });
  const argumentList = values.map((value) => ({ type: 'RAW', value }));
  port.postMessage({ id: 'test', type: 'APPLY', path: [method], argumentList });
  return new Promise((resolve, reject) =>
    port.onMessage.addListener((message) => {
      const { type, value } = message as { type: string; value: { value: Error } };
      port.disconnect();
      if (type === 'RAW') resolve(value);
      else reject(new Error(value.value.message));
    }),
  );
}

export type DatabaseDump = Awaited<ReturnType<typeof dumpDatabase>>;

/** Every store's layout, and its `[key, value]` pairs. */
async function dumpDatabase() {
  const done = <Result>(request: IDBRequest<Result>) =>
    new Promise<Result>((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const db = await done(indexedDB.open('noren'));
  const stores = [];
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const indexes = [...store.indexNames]
      .map((each) => store.index(each))
      .map(({ name, keyPath, multiEntry }) => ({ name, keyPath, multiEntry }));
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const rows = keys.map((key, at): [IDBValidKey, unknown] => [key, values[at]]);
    stores.push({ name, keyPath: store.keyPath, indexes, rows });
  }
  db.close();
  return { version: db.version, stores };
}

/** Looks at the browser from one of the extension's own pages. */
export function probesThrough(control: Tab) {
  const findTab = async (url: string) => (await chrome.tabs.query({})).findLast((tab) => tab.url === url)?.id;
  const tabIdOf = async (tab: Tab | number) =>
    typeof tab === 'number' ? tab : ((await runIn(control, findTab, tab.url())) as number);
  return {
    tabIdOf,
    dumpDatabase: () => runIn(control, dumpDatabase),
    badgeOf: async (tab: Tab | number) =>
      runIn(control, (tabId) => chrome.action.getBadgeText({ tabId }), await tabIdOf(tab)),
    background: new Proxy({} as BackgroundApi, {
      get:
        (_target, method: string) =>
        (...values: unknown[]) =>
          runIn(control, askOverPort, method, values),
    }),
  };
}
