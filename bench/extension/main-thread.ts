import type { Chromium } from '../../test/support/browser.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Start and length in microseconds of the thread's own CPU time, which a busy machine does not stretch. */
  tts?: number;
  tdur?: number;
  args?: { data?: { url?: string } };
}

const SCRIPT_EVENTS = new Set(['EvaluateScript', 'FunctionCall', 'RunMicrotasks']);
/** Long enough for the worker's answer to come back to the page. */
const STAY_MS = 100;

/** CPU milliseconds of script on each page's main thread, from a trace. The pages' own scripts are blocked. */
export async function mainThreadTimes(browser: Chromium, urls: string[]): Promise<number[]> {
  const tab = await browser.context.newPage();
  const tracer = browser.context.browser()!;
  await tracer.startTracing(undefined, { categories: ['devtools.timeline', 'v8.execute'] });
  for (const url of urls) {
    await tab.goto(url);
    await tab.waitForTimeout(STAY_MS);
  }
  const { traceEvents } = JSON.parse((await tracer.stopTracing()).toString()) as {
    traceEvents: TraceEvent[];
  };
  await tab.close();
  return scriptTimeByPage(traceEvents);
}

/** A page's share runs from the start of the content script to its next start on the same thread. */
function scriptTimeByPage(events: TraceEvent[]): number[] {
  const pages: { total: number; countedTo: number }[] = [];
  const byThread = new Map<string, (typeof pages)[number]>();
  const scripts = events
    .filter(({ name }) => SCRIPT_EVENTS.has(name))
    .sort((a, b) => (a.tts ?? 0) - (b.tts ?? 0));
  for (const { name, pid, tid, tts: ts = 0, tdur: dur = 0, args } of scripts) {
    if (name === 'EvaluateScript' && args?.data?.url?.endsWith('/content.js')) {
      pages.push({ total: 0, countedTo: ts });
      byThread.set(`${pid} ${tid}`, pages.at(-1)!);
    }
    const page = byThread.get(`${pid} ${tid}`);
    // Events nest, and no time may count twice.
    if (!page || ts + dur <= page.countedTo) continue;
    page.total += ts + dur - Math.max(ts, page.countedTo);
    page.countedTo = ts + dur;
  }
  return pages.map(({ total }) => total / 1000);
}
