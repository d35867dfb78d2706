import type { Page } from 'playwright-core';
import type { DemoTown } from '../../companion/demo/server.ts';
import type { Chromium } from '../../test/support/browser.ts';
import type { startCompanion } from '../../test/support/companion.ts';
import { contestedHotel } from '../../test/support/demo-pages.ts';

export interface Picture {
  state: string;
  variant: string;
  png: Buffer;
}

interface Stage {
  browser: Chromium;
  town: DemoTown;
  companion: Awaited<ReturnType<typeof startCompanion>>;
}

export const VARIANTS = [
  ['en', 'light'],
  ['en', 'dark'],
  ['ja', 'light'],
  ['tr', 'dark'],
] as const;

export const dataUrl = (png: Buffer): string => `data:image/png;base64,${png.toString('base64')}`;

export async function shootPopup(popup: Page): Promise<Buffer> {
  await popup.mouse.move(800, 0);
  await popup.waitForTimeout(400);
  return popup.locator('body').screenshot();
}

const openLabels = (popup: Page): Promise<void> => popup.click('details:has(select) summary');

/** Takes the extension from its install to a crawled town, and pictures the popup on the way. */
export async function popupPictures({ browser, town, companion }: Stage): Promise<Picture[]> {
  const { background } = browser;
  const pictures: Picture[] = [];
  async function shoot(
    state: string,
    url: string,
    prepare?: (popup: Page) => Promise<unknown>,
  ): Promise<void> {
    const tab = await browser.open(url);
    const popup = await browser.openPopup(tab);
    for (const [language, colorScheme] of VARIANTS) {
      await background.updatePreferences({ language });
      await popup.reload();
      await popup.emulateMedia({ colorScheme });
      await popup.locator('h1').waitFor();
      await prepare?.(popup);
      pictures.push({ state, variant: `${language}-${colorScheme}`, png: await shootPopup(popup) });
    }
    await Promise.all([tab.close(), popup.close()]);
  }

  await shoot('likely', town.urls.official);
  await shoot('unknown site', town.urls.portal);
  await shoot('other', town.urls.news, (popup) => popup.locator('[aria-expanded]').click());
  await shoot('unreadable', `${town.urls.news}plain-text`);
  await background.importEntries([contestedHotel(town)]);
  await shoot('unsure', town.urls.official);
  await background.removeImportedEntries();
  await background.pair(companion.pairingCode());

  const { crawl } = await companion.call('crawls/start', { url: town.urls.board, settings: { delayMs: 0 } });
  while ((await companion.call('crawls/get', crawl)).crawl.state === 'running')
    await browser.control.waitForTimeout(200);
  await background.syncNow();
  await shoot('confirmed', town.urls.japanese);
  await shoot('portal', town.urls.japanesePortal);
  await shoot('booking', town.urls.bookingEngine);
  await shoot('copy', town.urls.copy);

  const list = await browser.tabIdOf(await browser.open(town.urls.list));
  await companion.call('settings/update', { delayMs: 3000 });
  await background.crawlFromTab(list, {});
  await shoot('crawling', town.urls.list, (popup) => popup.waitForTimeout(1500));
  await companion.call('crawls/stop', { id: crawl.id + 1 });

  const blog = await browser.tabIdOf(await browser.open(town.urls.blog));
  await background.labelTab(blog, { model: 'lodging', className: 'other', scope: 'site' });
  await shoot('labelled', town.urls.blog, openLabels);
  await shoot('new model', town.urls.portal, (popup) =>
    openLabels(popup).then(() => popup.locator('select').first().selectOption('')),
  );

  const site = new URL(town.urls.restaurant).host;
  await background.setPaused(site, true);
  await shoot('paused', town.urls.restaurant);
  await background.updatePreferences({ language: 'en', pausedSites: [] });
  return pictures;
}

/** Puts pictures side by side, four to a row. */
export async function writeSheet(browser: Chromium, pictures: Picture[], path: string): Promise<void> {
  const page = await browser.context.newPage();
  await page.setContent(`<style>
    body { display: inline-grid; grid-template-columns: repeat(${Math.min(pictures.length, 4)}, 360px);
      gap: 20px; align-items: start; margin: 0; padding: 16px; }
    img { width: 360px; border-radius: 10px; box-shadow: 0 0 0 1px #8885, 0 4px 12px #0003; }
  </style>${pictures.map(({ png }) => `<img src="${dataUrl(png)}">`).join('')}`);
  await page.locator('body').screenshot({ path, omitBackground: true });
  await page.close();
}
