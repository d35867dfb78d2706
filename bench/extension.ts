// The built extension in Chromium, on the real pages: badge time, cost to the page, a large directory, a label.
// `--pages N` and `--entries N` make a quicker run, and `--entries 0` measures the badge alone.
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { sum } from '../core/lists.ts';
import { builtExtension, launchChromium } from '../test/support/browser.ts';
import { answerTimes, labelTimes } from './extension/answer-time.ts';
import { badgeTimes } from './extension/badge-time.ts';
import { syncLargeDirectory } from './extension/large-directory.ts';
import { mainThreadTimes } from './extension/main-thread.ts';
import { serveRealPages } from './extension/real-pages.ts';
import { report, TIMES_HEADING } from './extension/times.ts';

const { values } = parseArgs({
  options: { pages: { type: 'string' }, entries: { type: 'string', default: '100000' } },
});
const entries = Number(values.entries);

const kilobytes = (...files: string[]): string =>
  (sum(files.map((file) => statSync(join(builtExtension('chrome'), file)).size)) / 1000).toFixed(1);

const { web, pages } = await serveRealPages(Number(values.pages ?? Infinity));
const browser = await launchChromium({ webPort: web.port });
try {
  const urls = pages.map(({ url }) => url);
  const everyFourth = urls.filter((_, at) => at % 4 === 0);
  // An open screen of the extension would keep the worker awake.
  await browser.closeScreens();
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), Chromium ${browser.context.browser()?.version()}`,
  );
  const onDemand = readdirSync(builtExtension('chrome')).filter((file) => file.startsWith('background-'));
  console.log(`Content script: ${kilobytes('content-scripts/content.js')} KB (target: under 30)`);
  console.log(`Background script: ${kilobytes('background.js')} KB (target: under 700)`);
  console.log(`Its other files: ${kilobytes(...onDemand)} KB\n`);
  console.log(TIMES_HEADING);

  const warm = await badgeTimes(browser, urls, 'warm');
  report('DOM ready to badge, warm worker', warm, '95th under 100');
  report('DOM ready to badge, cold worker', await badgeTimes(browser, everyFourth, 'cold'), '95th under 250');
  report('Content script on the main thread (CPU)', await mainThreadTimes(browser, urls), 'median under 20');
  report('Answering a page, empty directory', await answerTimes(browser, pages));

  if (entries > 0) await reportLargeDirectory(everyFourth);

  console.log('\nThe slowest pages with a warm worker:');
  const timed = pages.map(({ url, html }, at) => ({
    host: new URL(url).host,
    kb: Math.round(html.length / 1000),
    ms: Math.round(warm[at]!),
  }));
  console.table(timed.sort((a, b) => b.ms - a.ms).slice(0, 5));
} finally {
  await Promise.all([browser.close(), web.close()]);
}

async function reportLargeDirectory(everyFourth: string[]): Promise<void> {
  const large = await syncLargeDirectory(browser, entries);
  report(`Answering a page, ${large.entries} entries`, await answerTimes(browser, pages), 'under 10');
  report('Answering a page that has an entry', await answerTimes(browser, large.knownPages), 'under 10');
  report(
    `Cold worker, ${large.entries} entries`,
    await badgeTimes(browser, everyFourth, 'cold'),
    '95th under 250',
  );

  report('One label, lodging model', await labelTimes(browser, everyFourth, 'lodging'), 'under 50');
  report('One label, topic model', await labelTimes(browser, everyFourth, 'topics'), 'under 50');
  const stored = `${Math.round(large.bytes / 1e6)} MB in IndexedDB`;
  console.log(`\nThe first sync of ${large.entries} entries took ${large.seconds.toFixed(0)} s; ${stored}.`);
}
