import browser from 'webextension-polyfill';

export type Topic = 'connection' | 'directory' | 'labels' | 'models' | 'preferences' | 'crawls' | 'tab';

/** Tells the open popup and dashboards what to load again. */
export function announce(...topics: Topic[]): void {
  // It rejects when no screen is open.
  browser.runtime.sendMessage({ changed: topics }).catch(() => {});
}

/** Returns the function that stops listening. */
export function onChange(topics: Topic[], react: () => void): () => void {
  const listener = (message: unknown): undefined => {
    const { changed } = message as { changed?: Topic[] };
    if (changed?.some((topic) => topics.includes(topic))) react();
  };
  browser.runtime.onMessage.addListener(listener);
  return () => browser.runtime.onMessage.removeListener(listener);
}
