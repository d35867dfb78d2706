// The built extension in Chromium, on the real pages: badge time, cost to the page, a large directory, a label.
// `--pages N` and `--entries N` make a quicker run.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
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

const { web, pages } = await serveRealPages(Number(values.pages ?? Infinity));
const browser = await launchChromium({ webPort: web.port });
try {
  const urls = pages.map(({ url }) => url);
  const everyFourth = urls.filter((_, at) => at % 4 === 0);
  const { size } = statSync(join(builtExtension('chrome'), 'content-scripts/content.js'));
  // An open screen of the extension would keep the worker awake.
  await browser.closeScreens();
  console.log(
    `${cpus().length} cores (${cpus()[0]?.model}), Chromium ${browser.context.browser()?.version()}`,
  );
  console.log(`Content script: ${(size / 1000).toFixed(1)} KB (target: under 30)\n`);
  console.log(TIMES_HEADING);

  report('DOM ready to badge, warm worker', await badgeTimes(browser, urls, 'warm'), '95th under 100');
  report('DOM ready to badge, cold worker', await badgeTimes(browser, everyFourth, 'cold'), '95th under 400');
  report('Content script on the main thread (CPU)', await mainThreadTimes(browser, urls), 'median under 20');
  report('Answering a page, empty directory', await answerTimes(browser, pages));

  const large = await syncLargeDirectory(browser, entries);
  report(`Answering a page, ${large.entries} entries`, await answerTimes(browser, pages), 'under 10');
  report('Answering a page that has an entry', await answerTimes(browser, large.knownPages), 'under 10');
  report(
    `Cold worker, ${large.entries} entries`,
    await badgeTimes(browser, everyFourth, 'cold'),
    '95th under 400',
  );

  report('One label, lodging model', await labelTimes(browser, everyFourth, 'lodging'), 'under 50');
  report('One label, topic model', await labelTimes(browser, everyFourth, 'topics'), 'under 50');
  const stored = `${Math.round(large.bytes / 1e6)} MB in IndexedDB`;
  console.log(`\nThe first sync of ${large.entries} entries took ${large.seconds.toFixed(0)} s; ${stored}.`);
} finally {
  await Promise.all([browser.close(), web.close()]);
}
