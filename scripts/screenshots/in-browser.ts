import { readFileSync } from 'node:fs';
import { badgeOf } from '../../extension/ui/badge-kind.ts';
import type { Chromium } from '../../test/support/browser.ts';
import { dataUrl, shootPopup } from './popup.ts';

/** A headless browser has no toolbar, so one is drawn around the real page, popup and badge text. */
export async function shootPopupOverPage(browser: Chromium, url: string, path: string): Promise<void> {
  const tab = await browser.open(url);
  const pagePicture = await tab.screenshot();
  const popup = await browser.openPopup(tab);
  await popup.locator('h1').waitFor();
  const popupPicture = await shootPopup(popup);
  const { hostname, pathname } = new URL(url);

  const frame = await browser.context.newPage();
  await frame.setContent(`<style>
    body { position: relative; width: 1100px; height: 600px; margin: 0; overflow: hidden; border-radius: 12px;
      font: 14px system-ui, sans-serif; }
    header { display: flex; gap: 16px; align-items: center; padding: 8px 24px 8px 16px; background: #dfe3ea; }
    .address { flex: 1; padding: 7px 16px; border-radius: 16px; background: #fff; color: #3c4250; }
    .badge { position: absolute; top: 25px; right: 15px; padding: 0 4px; border-radius: 4px; color: #fff;
      background: ${badgeOf('third-party', false).colour}; font-size: 12px; font-weight: 700; }
    .popup { position: absolute; top: 50px; right: 14px; width: 360px; border-radius: 10px;
      box-shadow: 0 0 0 1px #8885, 0 8px 28px #0005; }
  </style>
  <header>
    <span class="address">${hostname}${pathname}</span>
    <img src="${dataUrl(readFileSync('public/icon/48.png'))}" width="24">
    <span class="badge">${await browser.badgeOf(tab)}</span>
  </header>
  <img src="${dataUrl(pagePicture)}" width="1100"><img class="popup" src="${dataUrl(popupPicture)}">`);
  await frame.locator('body').screenshot({ path, omitBackground: true });
  await Promise.all([tab, popup, frame].map((page) => page.close()));
}

export async function shootNotice(browser: Chromium, url: string, path: string): Promise<void> {
  const tab = await browser.open(url);
  await tab.getByRole('alert').waitFor();
  await tab.screenshot({ path, clip: { x: 0, y: 0, width: 1100, height: 360 } });
  await tab.close();
}
