import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seriousFindings } from '../support/axe.ts';
import { runIn, textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium, type Chromium } from '../support/browser.ts';
import { entryNamed } from '../support/entries.ts';
import { serveWeb, type Web } from '../support/web.ts';
import { eventually } from './support.ts';

const [PORTAL, SEARCH] = ['http://portal.example/keswick', 'http://search.example/search?q=larchwood'];
const OFFICIAL = 'http://larchwood.example/';
const NAMES = ['Hotel Larchwood', 'The Marrowby Inn', 'Quillon &lt;b&gt; Guest House', 'Tarnside Hotel'];
const card = (name: string, at: number) =>
  `<div><h3><a href="/hotel/${at}">${name}</a></h3><p>£1${at}0 a night</p></div>`;

describe.skipIf(lacksBrowser('chromium', 'lists and link marks'))(
  'with no companion',
  { timeout: 120_000 },
  () => {
    let web: Web;
    let browser: Chromium;

    beforeAll(async () => {
      web = await serveWeb({
        [PORTAL]: `<title>The 10 best hotels in Keswick</title><h1>Keswick: 4 hotels found</h1>${NAMES.map(card).join('')}`,
        [SEARCH]: `<title>larchwood - Search</title>
        <div><a href="https://www.google.com/aclk?ai=sealed" data-pcu="https://www.booking.com/"><h3>Ad</h3></a></div>
        <div><a href="${OFFICIAL}">larchwood.example</a><h2><a href="${OFFICIAL}">Larchwood</a></h2></div>
        <div><a href="http://blog.example/"><h3>Blog</h3></a></div>`,
      });
      browser = await launchChromium({ webPort: web.port });
      const address = '4 Lake Road, Keswick';
      await browser.background.importEntries([
        entryNamed('Hotel Larchwood', { address, officialUrl: OFFICIAL, confirmed: true }),
        entryNamed('The Marrowby Inn', {
          address: '80 Main Street, Keswick',
          officialUrl: 'http://marrowby.example/',
        }),
      ]);
    });
    afterAll(() => Promise.all([browser?.close(), web?.close()]));

    it('the popup lists a portal’s results with their official sites', async () => {
      const popup = await browser.openPopup(await browser.open(PORTAL));
      await eventually(() => textOf(popup)).toContain('4 lodgings on this page');
      expect(await popup.locator('.listed li').allInnerTexts()).toEqual([
        'Hotel Larchwood\nlarchwood.example · Confirmed',
        'The Marrowby Inn\nmarrowby.example · Likely',
        'Quillon <b> Guest House\nNo site known',
        'Tarnside Hotel\nNo site known',
      ]);
      expect(await popup.getByRole('link', { name: 'larchwood.example' }).getAttribute('href')).toBe(
        OFFICIAL,
      );
      expect(await seriousFindings(popup)).toEqual([]);
    });

    it('search results are marked, also ads and late ones, and nothing is asked of anyone', async () => {
      const tab = await browser.open(SEARCH);
      const marks = () =>
        runIn(tab, () =>
          [...document.querySelectorAll('noren-mark')].map(
            (mark) => `${mark.parentElement?.textContent}: ${mark.ariaLabel}`,
          ),
        );
      await browser.background.updatePreferences({ linkMarks: true });
      await eventually(marks).toEqual([
        'Ad: Noren: a portal, a reseller or another third party',
        'Larchwood: Noren: confirmed official site',
      ]);

      // The worker fails to answer at first, as when the browser stops it in mid-message.
      await browser.context.serviceWorkers()[0]!.evaluate(() => {
        const { transaction } = IDBDatabase.prototype;
        let failuresLeft = 3;
        IDBDatabase.prototype.transaction = () => {
          if (--failuresLeft === 0) IDBDatabase.prototype.transaction = transaction;
          throw new Error('stopping');
        };
      });
      const last = `<h2><a href="${OFFICIAL}rooms">Rooms</a></h2>`;
      await runIn(tab, (added) => document.body.insertAdjacentHTML('beforeend', added), last);
      await eventually(marks).toContain('Rooms: Noren: confirmed official site');
      expect(await marks()).toHaveLength(3);

      await browser.stopWorker();
      const more = `<h2><a href="https://www.bing.com/ck/a?u=a1${btoa('http://marrowby.example/')}">More</a></h2>`;
      await runIn(tab, (added) => document.body.insertAdjacentHTML('beforeend', added), more);
      await eventually(marks).toContain('More: Noren: likely the official site, not confirmed');
      expect(await marks()).toHaveLength(4);

      await browser.background.updatePreferences({ linkMarks: false });
      await eventually(marks).toEqual([]);
      expect(
        web.requests.filter(({ host }) => /larchwood|marrowby|blog|www\.(google|bing|booking)/.test(host)),
      ).toEqual([]);
    });
  },
);
