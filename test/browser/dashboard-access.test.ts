import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seriousFindings } from '../support/axe.ts';
import { lacksBrowser } from '../support/browser.ts';
import { fillDashboard, setUpDashboard, TOUR, visit } from '../support/dashboard.ts';
import type { Stage } from '../support/dashboard.ts';
import { eventually } from './support.ts';

describe.skipIf(lacksBrowser('chromium', 'the dashboard'))('access to the dashboard', () => {
  let stage: Stage;
  beforeAll(async () => {
    stage = await setUpDashboard();
    await fillDashboard(stage);
  }, 180_000);
  afterAll(() => stage?.close());

  it.each(Object.entries(TOUR))(
    '%s has no serious finding in either theme, and fits a narrow window',
    async (_, stop) => {
      const page = await visit(stage, stop);
      expect(await seriousFindings(page)).toEqual([]);
      await page.emulateMedia({ colorScheme: 'dark' });
      await page.setViewportSize({ width: 360, height: 700 });
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      await page.close();
    },
  );

  it('can be worked with the keyboard alone', async () => {
    const page = await visit(stage, { place: 'directory', ready: '.listing' });
    const focused = () => page.evaluate(() => document.activeElement?.textContent);
    const use = async (text: string) => {
      for (let presses = 0; presses < 40 && (await focused()) !== text; presses++)
        await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    };
    await use('Skip to the content');
    await eventually(focused).toBe('Directory');
    await use('Hotel Shirakaba');
    await page.locator('h1:focus').waitFor();
    await use('Correct');
    await page.locator('dialog input:focus').waitFor();
    await page.keyboard.press('Control+a');
    await page.keyboard.type('Birch Hotel\n');
    await eventually(() => page.innerText('h1')).toBe('Birch Hotel');
    await eventually(focused).toBe('Correct');
    await use('Undo');
    await eventually(() => page.innerText('h1')).toBe('Hotel Shirakaba');
  });
});
