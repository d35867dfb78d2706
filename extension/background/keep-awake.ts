import browser from 'webextension-polyfill';

/** The browser stops a worker after 30 s with no event or API call, even in the middle of a request. */
export function keepingAwake<Result>(work: Promise<Result>): Promise<Result> {
  const pulse = setInterval(() => void browser.runtime.getPlatformInfo(), 20_000);
  return work.finally(() => clearInterval(pulse));
}
