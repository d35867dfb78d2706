import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core';
import { fetchProblem } from '../../core/messages/english.ts';
import { LONGEST_SIGNPOST } from '../../core/page/onward.ts';
import { withoutValidators, type HeaderMap } from '../net/headers.ts';
import { PAGE_LIMITS } from '../net/limits.ts';
import { glance, markupShown, scrollToEnd, watchTimers, type Glance } from './in-page.ts';
import { PageTraffic, type Means, type PageToRender } from './traffic.ts';

/** `html` is missing if nothing could be had. `problem` is a clause on what went wrong, or on what the page lacked. */
export type Rendered = { problem: string | null; wasLetDown?: boolean } & (
  { html: string; headers: HeaderMap } | { html?: undefined }
);

const GLANCE_MS = 100;
/** A page is built when it has text, and has done nothing for this long. */
const QUIET_MS = 300;
const LEAST_LETTERS = 30;
/** With no text, or with timers or text that never rest, it is taken as it is this long after its last answer. */
const RESTLESS_MS = 4000;
/** After so many repeated requests with no new text, the page is only polling. */
const MOST_REPEATS = 5;
/** How long a page that is out of time gets to hand over what it has. */
const HANDOVER_MS = 3000;

const busyFor = (ms: number): string => fetchProblem('scriptsBusy', { seconds: ms / 1000 });

const call = <Given extends unknown[]>(work: (...given: Given) => unknown, ...given: Given): string =>
  `(${work.toString()})(...${JSON.stringify(given)})`;

async function evaluate<Value>(tab: CDPSession, expression: string, contextId?: number): Promise<Value> {
  const { result } = await tab.send('Runtime.evaluate', { expression, contextId, returnByValue: true });
  return result.value as Value;
}

/** Runs a page's scripts in a blank tab. It rejects only when `signal` fires or the browser fails. */
export async function renderPage(
  tab: CDPSession,
  frameId: string,
  page: PageToRender,
  means: Means,
): Promise<Rendered> {
  const ending = new AbortController();
  const signal = AbortSignal.any([means.signal, ending.signal]);
  const traffic = new PageTraffic(page, { ...means, signal });
  const crashed = new Promise<Rendered>((resolve) =>
    tab.on('Inspector.targetCrashed', () => resolve({ problem: fetchProblem('browserCrashed') })),
  );
  const render = async (): Promise<Rendered> => {
    await prepare(tab, frameId, traffic);
    const building = tab
      .send('Page.navigate', { url: page.url })
      .then(() => untilBuilt(tab, traffic, signal));
    const overdue = await Promise.race([building, untilOverdue(page, traffic, { ...means, signal })]);
    const handover = sleep(overdue ? HANDOVER_MS : means.limits.scriptMs, undefined, { signal });
    const html = await Promise.race([readMarkup(tab, frameId), handover]);
    if (html === null)
      return { problem: fetchProblem('scriptsBytes', { size: PAGE_LIMITS.maxBytes / 2 ** 20 }) };
    if (html === undefined) return { problem: overdue ?? busyFor(means.limits.scriptMs) };
    const headers = headersOf(page.answer.headers, traffic.onward);
    if (traffic.onward) return { html, headers, problem: null };
    return { html, headers, problem: overdue ?? traffic.lack, wasLetDown: traffic.wasLetDown };
  };
  try {
    return await Promise.race([
      render(),
      crashed,
      once(signal, 'abort').then(() => Promise.reject(signal.reason)),
    ]);
  } finally {
    ending.abort();
  }
}

async function prepare(tab: CDPSession, frameId: string, traffic: PageTraffic): Promise<void> {
  tab.on('Page.javascriptDialogOpening', () => {
    tab.send('Page.handleJavaScriptDialog', { accept: true }).catch(() => {});
  });
  const desktop = { width: 1280, height: 900, deviceScaleFactor: 1, mobile: false };
  await Promise.all([
    traffic.serve(tab, frameId),
    tab.send('Page.enable'),
    tab.send('Emulation.setDeviceMetricsOverride', desktop),
    tab.send('Page.addScriptToEvaluateOnNewDocument', { source: call(watchTimers, RESTLESS_MS) }),
  ]);
}

async function untilBuilt(tab: CDPSession, traffic: PageTraffic, signal: AbortSignal): Promise<void> {
  let change = { letters: 0, at: performance.now(), repeats: 0 };
  let hasScrolled = false;
  while (!traffic.isSpent) {
    await sleep(GLANCE_MS, null, { signal });
    // There is nothing to see while the page loads itself again.
    const seen = await evaluate<Glance | undefined>(tab, call(glance)).catch(() => undefined);
    const { letters = 0, isBusy = true } = seen ?? {};
    const now = performance.now();
    if (letters !== change.letters) change = { letters, at: now, repeats: traffic.repeats };
    if (letters >= LONGEST_SIGNPOST) traffic.onward = null;
    if (traffic.onward || traffic.repeats - change.repeats >= MOST_REPEATS) return;
    if (traffic.open > 0) continue;
    const isQuiet = now - Math.max(traffic.answeredAt, change.at) >= QUIET_MS;
    const isBuilt = isQuiet && !isBusy && letters >= LEAST_LETTERS;
    if (!isBuilt && now - traffic.answeredAt < RESTLESS_MS) continue;
    if (hasScrolled || !(await evaluate<boolean>(tab, call(scrollToEnd)))) return;
    hasScrolled = true;
    await sleep(QUIET_MS, null, { signal });
  }
}

/** It counts ticks, so that a busy or sleeping computer does not use up a page's time. */
async function untilOverdue({ delayMs }: PageToRender, traffic: PageTraffic, means: Means): Promise<string> {
  const { scriptMs, totalMs, gaps } = means.limits;
  const mostMs = totalMs + gaps * delayMs;
  for (let [ownMs, allMs] = [0, 0]; allMs < mostMs; allMs += GLANCE_MS) {
    await sleep(GLANCE_MS, null, { signal: means.signal });
    if (traffic.open === 0) ownMs += GLANCE_MS;
    if (ownMs >= scriptMs) return busyFor(scriptMs);
  }
  return fetchProblem('tookLong', { seconds: Math.round(mostMs / 1000) });
}

/** It is read in a world of its own, where the page cannot have changed what the DOM's functions do. */
async function readMarkup(tab: CDPSession, frameId: string): Promise<string | null | undefined> {
  const { executionContextId } = await tab.send('Page.createIsolatedWorld', { frameId });
  return evaluate(tab, call(markupShown, PAGE_LIMITS.maxBytes), executionContextId);
}

/** The validators go: they are the shell's, which stays the same while what its scripts show changes. */
function headersOf(given: HeaderMap, onward: string | null): HeaderMap {
  return {
    ...withoutValidators(given),
    'content-type': 'text/html; charset=utf-8',
    ...(onward && { refresh: `0;url=${onward}` }),
  };
}
