import type { Page } from 'playwright-core';
import { serveDemoTown } from '../../companion/demo/server.ts';
import { launchChromium, type Chromium } from '../../test/support/browser.ts';
import { serveWeb } from '../../test/support/web.ts';
import { shootPopup, VARIANTS, writeSheet, type Picture } from './popup.ts';

/** A look-up and the destinations, with no companion. `reviewFolder` gets every state in every variant. */
export async function shootTraveller(reviewFolder?: string): Promise<void> {
  const town = await serveDemoTown(0);
  const stalled = await serveWeb(({ path }) => (path === '/busy' ? { status: 504 } : new Promise(() => {})));
  const browser = await launchChromium({
    sources: town.sources,
    context: { deviceScaleFactor: 1.5, viewport: { width: 1100, height: 620 } },
  });
  const { background } = browser;
  const pictures: Picture[] = [];

  async function inVariants(screen: Page, shoot: (variant: string) => Promise<unknown>): Promise<void> {
    for (const [language, colorScheme] of reviewFolder ? VARIANTS : VARIANTS.slice(0, 1)) {
      await background.updatePreferences({ language });
      await screen.emulateMedia({ colorScheme });
      await screen.reload();
      await shoot(`${language}-${colorScheme}`);
    }
  }
  async function shootState(state: string, tab: Page, ready: string, press?: string): Promise<void> {
    const popup = await browser.openPopup(tab);
    await inVariants(popup, async (variant) => {
      if (press) await popup.click(press);
      await popup.locator(ready).first().waitFor();
      pictures.push({ state, variant, png: await shootPopup(popup) });
    });
    await popup.close();
  }
  const lookUp = async (tab: Page, kind: 'find' | 'check'): Promise<unknown> =>
    background.lookUp(await browser.tabIdOf(tab), kind);

  try {
    const portal = await browser.open(town.urls.portal);
    await shootState('consent', portal, '.consent', '.answer .primary');
    await background.updatePreferences({ mayAskSources: true });
    await background.setSourceAddresses({ overture: stalled.origin });
    const stopped = lookUp(portal, 'find');
    await shootState('loading', portal, '.download-progress');
    await background.removeDestination('Q0');
    await stopped;
    await background.setSourceAddresses({ overpass: `${stalled.origin}/busy` });
    await lookUp(portal, 'find');
    await shootState('listed', portal, '.origin');
    await lookUp(portal, 'check');
    await shootState('checked', portal, '.origin');
    const own = await browser.open(town.urls.japanese);
    await lookUp(own, 'check');
    await shootState('own', own, '.credits');
    const siteless = await browser.open(new URL('../kawabata/', town.urls.japanesePortal).href);
    await lookUp(siteless, 'find');
    await shootState('no site', siteless, '.look-up p');
    const shown = pictures.filter(
      ({ state, variant }) => variant === 'en-light' && /consent|listed|checked/.test(state),
    );
    await writeSheet(browser, shown, 'docs/images/popup-look-up.png');
    await shootDestinations(browser, 'docs/images/dashboard-destinations.png');

    if (!reviewFolder) return;
    for (const variant of new Set(pictures.map((picture) => picture.variant))) {
      const sheet = pictures.filter((picture) => picture.variant === variant);
      await writeSheet(browser, sheet, `${reviewFolder}/look-up-${variant}.png`);
    }
    for (const path of ['dashboard.html#destinations', 'welcome.html']) {
      const screen = await browser.open(browser.extensionUrl(path));
      await inVariants(screen, async (variant) => {
        await screen.fill('[name=place]', 'Yukishiro');
        await screen.keyboard.press('Enter');
        await screen.locator('.places').waitFor();
        await screen.screenshot({
          path: `${reviewFolder}/${path.split('.')[0]}-${variant}.png`,
          fullPage: true,
        });
      });
    }
  } finally {
    await Promise.all([browser.close(), town.close(), stalled.close()]);
  }
}

async function shootDestinations(browser: Chromium, path: string): Promise<void> {
  await browser.background.deleteEverything({ inCompanion: false });
  const screen = await browser.open(browser.extensionUrl('dashboard.html#destinations'));
  await screen.fill('[name=place]', 'Yukishiro');
  await screen.keyboard.press('Enter');
  await screen.click('.places button');
  await screen.getByRole('button', { name: 'Refresh' }).waitFor();
  await screen.locator('.credits').waitFor();
  await screen.screenshot({ path, scale: 'css' });
  await screen.close();
}
