import browser from 'webextension-polyfill';

export type ChangeTopic =
  | 'connection'
  | 'directory'
  | 'labels'
  | 'models'
  | 'preferences'
  | 'crawls'
  | 'tab'
  | 'destinations'
  | 'erased'
  | 'look-up';

/** Tells the open popup and dashboards what to load again. */
export function announce(...topics: ChangeTopic[]): void {
  // It rejects when no screen is open.
  browser.runtime.sendMessage({ changed: topics }).catch(() => {});
}

/** Returns the function that stops listening. */
export function onChange(topics: ChangeTopic[], react: () => void): () => void {
  const listener = (message: unknown): undefined => {
    const { changed } = message as { changed?: ChangeTopic[] };
    if (changed?.some((topic) => topics.includes(topic))) react();
  };
  browser.runtime.onMessage.addListener(listener);
  return () => browser.runtime.onMessage.removeListener(listener);
}
