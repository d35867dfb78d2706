import { runIn } from '../../test/support/browser-probes.ts';
import type { Chromium } from '../../test/support/browser.ts';

declare const chrome: typeof import('webextension-polyfill');

/** The worker announces `tab` just after the browser has taken the badge. */
function nextBadgeAt(): Promise<number> {
  return new Promise((resolve) =>
    chrome.runtime.onMessage.addListener(function listener(message: unknown): undefined {
      if (!(message as { changed?: string[] }).changed?.includes('tab')) return;
      resolve(performance.timeOrigin + performance.now());
      chrome.runtime.onMessage.removeListener(listener);
    }),
  );
}

function domReadyAt(): number {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return performance.timeOrigin + (timing?.domInteractive ?? NaN);
}

/** Milliseconds from the end of parsing to the badge, for each page. */
export async function badgeTimes(
  browser: Chromium,
  urls: string[],
  worker: 'warm' | 'cold',
): Promise<number[]> {
  const tab = await browser.context.newPage();
  const times: number[] = [];
  for (const url of urls) {
    if (worker === 'cold') await browser.stopWorker();
    const badge = runIn(browser.control, nextBadgeAt);
    await tab.goto(url);
    times.push((await badge) - (await runIn(tab, domReadyAt)));
  }
  await tab.close();
  return times;
}
