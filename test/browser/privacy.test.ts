import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { runIn } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import type { Chromium } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { serveWeb } from '../support/web.ts';
import type { Web } from '../support/web.ts';
import { BADGES, eventually, settle } from './support.ts';

declare const chrome: typeof import('webextension-polyfill');

const FROM_THE_PAGES = /shirakaba|roomrook|yukishiro|136.?22.?0110|\.localhost/i;

describe.skipIf(lacksBrowser('chromium', 'privacy'))('plain browsing', () => {
  let town: DemoTown;
  let companion: Awaited<ReturnType<typeof startCompanion>>;
  /** Stands between the browser and the companion, and records every call. */
  let relay: Web;
  /** Gets every request for any other host. */
  let web: Web;
  let sources: Web;
  let browser: Chromium;

  beforeAll(async () => {
    town = await serveDemoTown(0);
    companion = await startCompanion({ home: scratchFolder() });
    relay = await serveWeb(async ({ path, body: sent, headers: { authorization = '' } }) => {
      const body =
        path === '/v1/pair' ? JSON.stringify({ code: companion.pairingCode(), browser: '' }) : sent;
      const headers = { authorization, 'content-type': 'application/json' };
      const answer = await fetch(`http://127.0.0.1:${companion.port}${path}`, {
        method: 'POST',
        headers,
        body,
      });
      return {
        status: answer.status,
        headers: { 'content-type': 'application/json' },
        body: await answer.text(),
      };
    });
    web = await serveWeb({});
    sources = await serveWeb({});
    const addresses = { overture: sources.origin, wikidata: sources.origin, overpass: sources.origin };
    browser = await launchChromium({ webPort: web.port, sources: addresses });
    await browser.closeScreens();
    await browser.background.pair(`${relay.port}-AAAA-AAAA`);
    await browser.background.updatePreferences({ linkMarks: true, mayAskSources: true });
    await browser.background.syncNow();
  });
  afterAll(() =>
    Promise.all([
      browser?.close(),
      companion?.stop(),
      town?.close(),
      relay?.close(),
      web?.close(),
      sources?.close(),
    ]),
  );

  it('causes no request and leaves no trace, even when it wakes the worker', async () => {
    await runIn(browser.control, () => chrome.alarms.clearAll());
    await settle();
    const [calls, stored] = [relay.requests.length, await browser.dumpDatabase()];
    await browser.stopWorker();
    const { official, portal, list } = town.urls;
    for (const [url, badge] of [
      [official, BADGES.likely],
      [portal, BADGES.thirdParty],
      [list, BADGES.list],
    ] as const) {
      const tab = await browser.open(url);
      await eventually(() => browser.badgeOf(tab)).toBe(badge);
    }
    await settle();
    expect(relay.requests.slice(calls)).toEqual([]);
    expect(await browser.dumpDatabase()).toEqual(stored);
  });

  it('puts nothing of a page into a timed sync, or into the one that the popup starts', async () => {
    const pulls = () => relay.requests.filter(({ path }) => path === '/v1/sync/pull').length;
    const before = pulls();
    await runIn(browser.control, () => chrome.alarms.create('sync', { when: Date.now() }));
    await eventually(pulls).toBe(before + 1);
    await browser.openPopup(await browser.open(town.urls.official));
    await eventually(pulls).toBe(before + 2);
    const sent = [...relay.requests, ...web.requests].map(({ url, headers, body }) =>
      JSON.stringify([url, headers, body]),
    );
    expect(sources.requests).toEqual([]);
    expect(sent.filter((request) => FROM_THE_PAGES.test(request))).toEqual([]);
  });
});
