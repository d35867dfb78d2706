import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import { noren, scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { launchFirefox } from '../support/firefox.ts';
import { BADGES, eventually, press, type Driver } from './support.ts';

for (const [name, launch] of [
  ['chromium', launchChromium],
  ['firefox', launchFirefox],
] as const) {
  describe.skipIf(lacksBrowser(name, 'the four main flows'))(
    `the four flows in ${name}`,
    { timeout: 120_000 },
    () => {
      const home = scratchFolder();
      let town: DemoTown;
      let companion: Awaited<ReturnType<typeof startCompanion>>;
      let browser: Driver;

      beforeAll(async () => {
        town = await serveDemoTown(0);
        browser = await launch();
      });
      afterAll(() => Promise.all([browser?.close(), companion?.stop(), town?.close()]));

      const restartCompanion = async () =>
        (companion = await startCompanion({ home, port: companion?.port }));

      it('shows a badge with the extension alone', async () => {
        const { official, portal, list, news } = town.urls;
        const newsTab = await browser.open(news);
        const tabs = [await browser.open(list), await browser.open(portal), await browser.open(official)];
        await eventually(() => Promise.all(tabs.map(browser.badgeOf))).toEqual([
          BADGES.list,
          BADGES.thirdParty,
          BADGES.likely,
        ]);
        expect(await browser.badgeOf(newsTab)).toBe(BADGES.none);

        const popup = await browser.openPopup(tabs[2]!);
        await eventually(() => textOf(popup)).toMatch(
          /Official site\s+Likely\s+Hotel Shirakaba\s+\+81 136 22 0110[^]*own word[^]*Check this site\s+Why\s+\w/,
        );
        await Promise.all([popup, newsTab, ...tabs].map((tab) => tab.close()));
      });

      it('learns from a label, which reaches a companion that was off', async () => {
        await restartCompanion();
        await browser.background.pair(companion.pairingCode());
        await companion.stop();

        const tab = await browser.open(town.urls.restaurant);
        const popup = await browser.openPopup(tab);
        if (name === 'firefox') await press(popup, 'Allow');
        await press(popup, 'Label this page');
        await press(popup, 'List of lodgings');
        await eventually(() => browser.badgeOf(tab)).toBe(BADGES.list);
        await eventually(() => textOf(popup)).toMatch(/Your label[^]*not running[^]*1 change is waiting/);

        await restartCompanion();
        expect(await browser.background.syncNow()).toMatchObject({ status: 'connected', waiting: 0 });
        expect((await companion.call('models/labels', { model: 'lodging' })).labels).toMatchObject([
          { url: town.urls.restaurant, className: 'list' },
        ]);
        await companion.stop();

        // No label names this address: only the synced model can know the page.
        const twin = await browser.open(`${town.urls.restaurant}?again`);
        await eventually(() => browser.badgeOf(twin)).toBe(BADGES.list);

        await popup.bringToFront();
        await press(popup, 'Undo');
        await restartCompanion();
        await browser.background.syncNow();
        await tab.bringToFront();
        await eventually(() => browser.badgeOf(tab)).toBe(BADGES.none);
        await Promise.all([popup, tab, twin].map((each) => each.close()));
      });

      it('crawls from a page, with progress and a stop button', async () => {
        const tab = await browser.open(town.urls.board);
        const popup = await browser.openPopup(tab);
        await companion.call('settings/update', { delayMs: 5000 });
        await press(popup, 'Crawl from this page');
        await eventually(() => textOf(popup)).toMatch(/Crawling from yukishiro-kanko[^]*waiting/);
        await press(popup, 'Stop');
        await eventually(() => textOf(popup)).toContain('Crawl stopped');

        await companion.call('settings/update', { delayMs: 0 });
        await press(popup, 'Crawl from this page');
        await eventually(() => textOf(popup)).toContain('Crawl finished');
        await Promise.all([popup.close(), tab.close()]);
      });

      it('gets a directory, and leads from a portal to the official site', async () => {
        const { stdout } = await noren(['directory', '--format', 'json'], { home });
        expect(JSON.parse(stdout)).toContainEqual(
          expect.objectContaining({ officialUrl: town.urls.official }),
        );
        await browser.background.syncNow();
        await companion.stop();

        const tab = await browser.open(town.urls.portal);
        const popup = await browser.openPopup(tab);
        // The popup closes itself, perhaps before the driver has heard that the click is over.
        await press(popup, 'Go to the official site').catch(() => {});
        await eventually(() => tab.url()).toBe(town.urls.official);
        await eventually(() => browser.badgeOf(tab)).toBe(BADGES.confirmed);
      });
    },
  );
}
