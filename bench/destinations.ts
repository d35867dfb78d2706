// The built extension in Chromium downloads generated cities from a loopback Overture, and then answers pages.
// `--cities N` and `--pages N` make a quicker run.
import { parseArgs } from 'node:util';
import { sum } from '../core/lists.ts';
import { placeAround } from '../core/sources/areas.ts';
import type { Position } from '../core/protocol/verdict.ts';
import { launchChromium } from '../test/support/browser.ts';
import { overture, placeRow, zstdFile } from '../test/support/overture.ts';
import { serveWeb } from '../test/support/web.ts';
import { portalPage, PORTAL_URL } from '../test/companion/directory/city.ts';
import { answerTimes } from './extension/answer-time.ts';
import { serveRealPages, type HtmlPage } from './extension/real-pages.ts';
import { report, TIMES_HEADING } from './extension/times.ts';

const { values } = parseArgs({
  options: { cities: { type: 'string', default: '40' }, pages: { type: 'string' } },
});
const cities = Array.from({ length: Number(values.cities) }, (_, at) => at);

/** In rows of 70, a lodging every 70 m: denser than the middle of Paris. */
const [A_CITY, A_ROW] = [5000, 70];
const KINDS = ['Hotel', 'Pension', 'Hostel', 'Grand Hotel', 'Gasthof'];
const KNOWN_PAGES = 400;

function lodging(number: number): { name: string; position: Position; website: string } {
  const [city, at] = [Math.floor(number / A_CITY), number % A_CITY];
  // Scattered, so that neighbours' names are not a letter apart.
  const word = String((number * 387_419 + 1) % 1e6)
    .padStart(6, '0')
    .replace(
      /\d/g,
      (digit) => ['ba', 'de', 'gi', 'ko', 'mu', 'na', 'pe', 'ri', 'so', 'tu'][Number(digit)] ?? '',
    );
  return {
    name: `${KINDS[number % KINDS.length]} ${word.charAt(0).toUpperCase()}${word.slice(1)}`,
    position: { lat: 48 + Math.floor(at / A_ROW) * 0.00063, lon: city / 2 + 1 + (at % A_ROW) * 0.00094 },
    website: `http://${word}.example/`,
  };
}

function fileOf(city: number): ReturnType<typeof zstdFile> {
  const rows = Array.from({ length: A_CITY }, (_, at) => {
    const number = city * A_CITY + at;
    const { name, position, website } = lodging(number);
    return placeRow(name, position.lat, position.lon, {
      websites: [website],
      phones: [`+43 1 ${5_000_000 + number}`],
      addresses: [
        { freeform: `Ring ${at + 1}`, locality: `Stadt ${city}`, postcode: `${1000 + city}`, country: 'AT' },
      ],
    });
  });
  return zstdFile(rows);
}

const known = Array.from({ length: KNOWN_PAGES }, (_, at): HtmlPage => {
  const { name, position } = lodging(Math.floor(((at + 0.5) * cities.length * A_CITY) / KNOWN_PAGES));
  return { url: PORTAL_URL, html: portalPage(name, position) };
});

const maps = await serveWeb(overture(cities.map(fileOf)).handler);
const { web, pages } = await serveRealPages(Number(values.pages ?? Infinity));
const browser = await launchChromium({
  webPort: web.port,
  sources: { overture: `${maps.origin}/catalog.json` },
});
try {
  const { background } = browser;
  await browser.closeScreens();
  console.log(TIMES_HEADING);
  await answerTimes(browser, pages);
  report('Answering a real page, nothing stored', await answerTimes(browser, pages));

  const [firsts, downloads, meanwhile]: [number[], number[], number[]] = [[], [], []];
  for (const city of cities) {
    const start = performance.now();
    const centre = lodging(city * A_CITY + (A_CITY + A_ROW) / 2).position;
    await background.addDestination({ ...placeAround(centre, 'AT'), regions: [], match: 'exact' }, false);
    for (let isPending = true; isPending; await browser.control.waitForTimeout(100)) {
      meanwhile.push(...(await answerTimes(browser, known.slice(0, 1))));
      const [newest] = await background.listDestinations();
      if (newest?.lodgings) firsts[city] ??= performance.now() - start;
      isPending = Boolean(newest?.download);
    }
    downloads.push(performance.now() - start);
  }
  const stored = sum((await background.listDestinations()).map(({ lodgings }) => lodgings));
  report(`A city of ${A_CITY} lodgings, until those in its middle are stored`, firsts);
  report('The same, until all are', downloads);
  report('Answering a page meanwhile', meanwhile);
  report(
    `Answering a real page, ${stored} lodgings stored`,
    await answerTimes(browser, pages),
    '95th under 10',
  );
  report('Answering a portal’s page for one of them', await answerTimes(browser, known), '95th under 10');
  console.log(`\n${Math.round((await background.storageUsed()).bytes / 1e6)} MB in IndexedDB.`);
} finally {
  await Promise.all([browser.close(), web.close(), maps.close()]);
}
