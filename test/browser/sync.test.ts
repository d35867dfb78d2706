import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import type { Chromium } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { fileOf, MEMBER_LIST } from '../support/dashboard.ts';
import { json, serveWeb } from '../support/web.ts';
import { BADGES, eventually } from './support.ts';

describe.skipIf(lacksBrowser('chromium', 'sync'))(
  'two browsers and a companion',
  { timeout: 120_000 },
  () => {
    let home = scratchFolder();
    let town: DemoTown;
    let companion: Awaited<ReturnType<typeof startCompanion>>;
    let first: Chromium;
    let second: Chromium;

    beforeAll(async () => {
      town = await serveDemoTown(0);
      companion = await startCompanion({ home });
      first = await launchChromium({ pairingCode: companion.pairingCode() });
      second = await launchChromium();
    });
    afterAll(() => Promise.all([first?.close(), second?.close(), companion?.stop(), town?.close()]));

    const restartCompanion = async () => (companion = await startCompanion({ home, port: companion.port }));
    const storedLabels = async () =>
      (await companion.call('models/labels', { model: 'lodging' })).labels.map(({ url, className }) => [
        url,
        className,
      ]);

    async function label(browser: Chromium, url: string, className: string) {
      const tab = await browser.open(url);
      await browser.background.labelTab(await browser.tabIdOf(tab), {
        model: 'lodging',
        className,
        scope: 'page',
      });
      return tab;
    }

    it('pair by the file of `npm start`, and by a pasted code', async () => {
      await eventually(first.background.connection).toMatchObject({ status: 'connected' });
      await expect(second.background.pair('hello')).rejects.toThrow('not a pairing code');
      await expect(second.background.pair(`${companion.port}-AAAA-AAAA`)).rejects.toThrow(
        'wrong, used or too old',
      );
      const pasted = ` ${companion.pairingCode().toLowerCase()}\n`;
      expect(await second.background.pair(pasted)).toMatchObject({
        status: 'connected',
        port: companion.port,
      });
    });

    it('agree on a page that both labelled while it was off', async () => {
      await companion.stop();
      const tab = await label(first, town.urls.blog, 'list');
      await label(second, town.urls.blog, 'third-party');
      await first.stopWorker();
      await restartCompanion();
      for (const browser of [second, first, second, first]) await browser.background.syncNow();

      expect(await storedLabels()).toEqual([[town.urls.blog, 'third-party']]);
      expect(await first.background.listLabels({})).toEqual(await second.background.listLabels({}));
      await eventually(() => first.badgeOf(tab)).toBe(BADGES.thirdParty);
    });

    it('share a removal', async () => {
      const { labels } = await first.background.listLabels({});
      await first.background.removeLabel(labels[0]!.id);
      await first.background.syncNow();
      await second.background.syncNow();
      expect((await second.background.listLabels({})).total).toBe(0);
    });

    it('start a crawl that was asked for while it was off, and finish it with the browser closed', async () => {
      await companion.call('settings/update', { delayMs: 0 });
      await companion.stop();
      const popup = await second.openPopup(await second.open(town.urls.board));
      await popup.getByRole('button', { name: 'Crawl from this page' }).click();
      await eventually(() => textOf(popup)).toContain('will start when the companion is back');
      await restartCompanion();
      await second.background.syncNow();
      await second.background.syncNow();
      await second.close();
      await eventually(() => companion.call('crawls/list', {})).toMatchObject({
        crawls: [{ state: 'done' }],
      });
    });

    it('change an open tab’s badge with a sync', async () => {
      const tab = await first.open(town.urls.official);
      await first.background.syncNow();
      await eventually(() => first.badgeOf(tab)).toBe(BADGES.confirmed);
    });

    it('keep a correction that was made while it was off', async () => {
      const { id } = (await first.background.searchDirectory({ query: '0136-22-0110' })).entries[0]!
        .establishment;
      await companion.stop();
      await first.background.correctEntry(id, { name: 'The Birches' });
      expect((await first.background.searchDirectory({ query: 'birches' })).total).toBe(1);
      await restartCompanion();
      await first.background.syncNow();
      expect((await companion.call('directory/get', { id })).establishment?.name).toBe('The Birches');
    });

    it('lose no label or correction when the companion is replaced', async () => {
      await label(first, town.urls.news, 'other');
      await first.background.syncNow();
      await companion.stop();
      home = scratchFolder();
      await restartCompanion();
      expect(await first.background.syncNow()).toMatchObject({ status: 'unpaired' });

      await first.background.pair(companion.pairingCode());
      expect(await first.background.syncNow()).toMatchObject({ status: 'connected', waiting: 0 });
      expect(await storedLabels()).toEqual([[town.urls.news, 'other']]);
      const [{ establishment }, ...others] = (await first.background.searchDirectory({})).entries;
      expect([establishment.name, others]).toEqual(['The Birches', []]);
      expect((await companion.call('directory/list', {})).establishments).toEqual([establishment]);
    });

    it('delete everything in both, and say so only when it is true', async () => {
      second = await launchChromium();
      await second.background.pair(companion.pairingCode());
      await second.background.syncNow();
      const page = await first.open(first.extensionUrl('dashboard.html#directory/members'));
      await page.locator('input[type=file]').setInputFiles(fileOf('members.csv', MEMBER_LIST));
      await page.getByRole('button', { name: 'Compare' }).click();
      await page.getByRole('heading', { name: 'Results' }).waitFor();
      await page.getByRole('link', { name: 'Settings' }).click();

      await companion.stop();
      await label(second, town.urls.portal, 'third-party');
      await page.bringToFront();
      await page.getByRole('button', { name: 'Delete everything' }).click();
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('checkbox').check();
      await dialog.getByRole('button', { name: 'Delete everything' }).click();
      await dialog.getByText('so nothing was deleted').waitFor();
      expect((await first.background.storageUsed()).labels).toBeGreaterThan(0);

      await restartCompanion();
      await dialog.getByRole('button', { name: 'Delete everything' }).click();
      await page.getByText('in the companion was deleted').waitFor();
      await page.evaluate(() => (location.hash = '#directory/members'));
      await page.getByRole('button', { name: 'Compare' }).waitFor();
      expect(await page.getByRole('heading', { name: 'Results' }).count()).toBe(0);
      for (const { background } of [second, first]) {
        expect(await background.syncNow()).toMatchObject({ status: 'connected', waiting: 0 });
        expect(await background.storageUsed()).toMatchObject({ labels: 0, entries: 0, models: 0 });
      }
      expect(await storedLabels()).toEqual([]);

      await label(second, town.urls.news, 'other');
      await second.background.syncNow();
      expect(await storedLabels()).toEqual([[town.urls.news, 'other']]);
    });

    it.each([
      ['update-extension', 'Update the extension'],
      ['update-companion', 'Update the companion'],
    ])('say which side is old: %s', async (code, advice) => {
      const other = await serveWeb(({ path }) =>
        path === '/v1/pair' ? json({ token: 'token' }) : json({ code, message: '' }, 426),
      );
      await first.background.pair(`${other.port}-AAAA-AAAA`);
      const popup = await first.openPopup(await first.open(town.urls.news));
      await eventually(() => textOf(popup)).toContain(advice);
      await Promise.all([popup.close(), other.close()]);
    });
  },
);
