// Renders the toolbar and store icons, which browsers want as PNG, from public/icon/noren.svg.
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { CHROMIUM_QUIET_FLAGS, findBrowser } from '../test/support/browser-programs.ts';

const svg = readFileSync('public/icon/noren.svg', 'utf8');
const browser = await chromium.launch({
  executablePath: findBrowser('chromium') ?? undefined,
  args: CHROMIUM_QUIET_FLAGS,
});
for (const size of [16, 32, 48, 96, 128]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0">${svg}`);
  await page.screenshot({ path: `public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
