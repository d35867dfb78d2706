import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveDemoTown, type DemoTown } from '../../companion/demo/server.ts';
import { runIn, textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium, type Chromium } from '../support/browser.ts';
import { htmlAt } from '../support/demo-pages.ts';
import { launchFirefox, type Firefox } from '../support/firefox.ts';
import { overture, placeRow, zstdFile } from '../support/overture.ts';
import { redirect, serveWeb, type Web } from '../support/web.ts';
import { BADGES, eventually, press, type Driver, type Screen } from './support.ts';

const INN = 'http://hotel-shirakaba.example/';
const OLD = 'http://old-shirakaba.example/';

for (const [name, launch] of [
  ['chromium', launchChromium],
  ['firefox', launchFirefox],
] as const) {
  describe.skipIf(lacksBrowser(name, 'the traveller’s flow'))(
    `with no companion in ${name}`,
    { timeout: 120_000 },
    () => {
      let town: DemoTown;
      let web: Web;
      let browser: Driver;
      /** Overture's files wait for this. */
      let gate = Promise.resolve();
      const maps = overture([
        zstdFile([
          placeRow('Hotel Shirakaba', 42.9, 140.7, { websites: [OLD], phones: ['+81136220110'] }),
          placeRow('Powder Fox Lodge', 42.91, 140.7, {
            websites: ['http://fox.example/'],
            phones: ['+81136230171'],
          }),
        ]),
      ]);

      beforeAll(async () => {
        town = await serveDemoTown(0);
        const inn = (await htmlAt(town.urls.official)).replaceAll(`.localhost:${town.port}`, '.example');
        web = await serveWeb(async (request, response) => {
          if (request.url === INN) return { body: inn, headers: { 'set-cookie': 'guest=1' } };
          if (request.url === OLD) return redirect(INN);
          if (request.host === 'fox.example') return redirect(`${web.origin}/inner`);
          if (request.host !== 'maps.example') return undefined;
          await gate;
          return maps.handler(request, response);
        });
        browser = await launch({ webPort: web.port, sources: town.sources });
      });
      afterAll(() => Promise.all([browser?.close(), town?.close(), web?.close()]));

      const openScreen = (path: string): Promise<Screen> =>
        name === 'firefox'
          ? (browser as Firefox).openExtensionPage(path)
          : browser.open((browser as Chromium).extensionUrl(path));
      const destinations = () => browser.background.listDestinations();

      it('asks once, finds the official site, and confirms it', async () => {
        const tab = await browser.open(town.urls.portal);
        const popup = await browser.openPopup(tab);
        await press(popup, 'Find the official site');
        await eventually(() => textOf(popup)).toMatch(
          /town or position to Overture Maps \(127.0.0.1\) and Wikidata/,
        );
        expect(await destinations()).toEqual([]);
        await press(popup, 'Agree');
        await eventually(() => textOf(popup)).toMatch(
          /Go to the official site\s+hotel-shirakaba[^]*Listed by Overture Maps, not checked\.[^]*Overture Maps Foundation/,
        );
        // Once its answer has gone, a look-up can be made again.
        await browser.background.removeDestination((await destinations())[0]!.id);
        await eventually(() => textOf(popup)).toContain('Find the official site');
        expect(await textOf(popup)).not.toContain('Search the web');
        await press(popup, 'Find the official site');
        await press(popup, 'Check this site');
        await eventually(() => textOf(popup)).toMatch(
          /Confirmed\s+Listed by Overture Maps, and its page reads/,
        );
        const copy = await browser.open(town.urls.copy);
        await eventually(() => browser.badgeOf(copy)).toBe(BADGES.posing);
        await Promise.all([tab, popup, copy].map((each) => each.close()));
      });

      it('answers the next hotel with its sources off, and forgets it with everything else', async () => {
        await browser.background.setSourceAddresses({ overture: null, wikidata: null });
        const [portal, own] = [
          await browser.open(town.urls.japanesePortal),
          await browser.open(town.urls.japanese),
        ];
        await eventually(() => browser.badgeOf(own)).toBe(BADGES.confirmed);
        expect(await browser.background.viewTab(await browser.tabIdOf(portal))).toMatchObject({
          verdict: { officialUrl: town.urls.japanese },
        });
        await browser.background.deleteEverything({ inCompanion: false });
        await eventually(() => browser.badgeOf(own)).toBe(BADGES.likely);
        expect(await destinations()).toEqual([]);
        await Promise.all([portal.close(), own.close()]);
      });

      it('downloads and removes a destination on the first-run page, and loads one by the switch', async () => {
        const welcome = await openScreen('welcome.html');
        const type = () => {
          const field = document.querySelector<HTMLInputElement>('[name=place]');
          return field && (field.value = 'Yukishiro');
        };
        await eventually(() => runIn(welcome, type)).toBe('Yukishiro');
        await press(welcome, 'Search');
        await eventually(() => textOf(welcome)).toContain('雪代町 (Yukishiro) Hokkaido, Japan');
        await press(welcome, 'Download');
        await eventually(() => textOf(welcome)).toMatch(/Japan\s+8\s+7\s+[\d.]+ kB\s+\w+ \d+, \d{4}/);
        await press(welcome, 'Remove');
        await welcome.click('dialog .danger');
        await eventually(destinations).toEqual([]);

        await welcome.click('.tick input');
        await eventually(() => browser.background.preferences()).toMatchObject({ loadsByItself: true });
        const tab = await browser.open(town.urls.portal);
        await eventually(destinations).toMatchObject([{ lodgings: 8, download: null }]);
        await Promise.all([tab.close(), welcome.close()]);
        await browser.background.deleteEverything({ inCompanion: false });
      });

      it('shows progress after the popup was closed, and follows a stale address here without cookies', async () => {
        let open = () => {};
        gate = new Promise((resolve) => (open = resolve));
        await browser.background.setSourceAddresses({ overture: 'http://maps.example/catalog.json' });
        const tab = await browser.open(INN);
        let popup = await browser.openPopup(tab);
        await press(popup, 'Check this site');
        await press(popup, 'Agree');
        await eventually(() => textOf(popup)).toContain('Asking Overture Maps');
        await popup.close();
        if (name === 'chromium') await (browser as Chromium).stopWorker();
        popup = await browser.openPopup(tab);
        await eventually(() => textOf(popup)).toContain('Loading the lodgings of 雪代町');
        open();
        await eventually(destinations).toMatchObject([{ lodgings: 2, download: null }]);

        // In Firefox the first check is still running, and ends by itself.
        if (name === 'chromium') await press(popup, 'Check this site');
        await eventually(() => textOf(popup)).toMatch(/Confirmed[^]*old-shirakaba.example, leads here/);
        expect(web.requests.findLast(({ url }) => url === INN)?.headers).not.toHaveProperty('cookie');
        await Promise.all([tab.close(), popup.close()]);
      });

      it('does not follow a public record to a private address', async () => {
        const tab = await browser.open(town.officialUrls.find((url) => url.includes('powder-fox'))!);
        const { followed } = await browser.background.lookUp(await browser.tabIdOf(tab), 'check');
        expect(followed).toEqual([{ url: 'http://fox.example/', outcome: 'private' }]);
        expect(web.requests.map(({ path }) => path)).not.toContain('/inner');
      });
    },
  );
}
