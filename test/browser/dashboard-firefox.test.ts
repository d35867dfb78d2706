import { afterAll, beforeAll, describe, it } from 'vitest';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { textOf } from '../support/browser-probes.ts';
import { lacksBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { launchFirefox } from '../support/firefox.ts';
import type { Firefox } from '../support/firefox.ts';
import { eventually } from './support.ts';

describe.skipIf(lacksBrowser('firefox', 'the dashboard'))(
  'the dashboard in Firefox',
  { timeout: 180_000 },
  () => {
    let town: DemoTown;
    let companion: Awaited<ReturnType<typeof startCompanion>>;
    let browser: Firefox;
    beforeAll(async () => {
      [town, companion, browser] = await Promise.all([
        serveDemoTown(0),
        startCompanion({ home: scratchFolder() }),
        launchFirefox(),
      ]);
      await companion.call('settings/update', { delayMs: 0 });
    });
    afterAll(() => Promise.all([browser?.close(), companion?.stop(), town?.close()]));

    it('pairs, crawls, and shows the directory and the models', async () => {
      const page = await browser.openExtensionPage('dashboard.html#settings');
      const shown = () => eventually(() => textOf(page));
      await page.bringToFront();
      await shown().toContain('Pairing code');
      await page.type('[name=code]', companion.pairingCode());
      await page.click('.pairing .primary');
      await shown().toContain('Data folder');

      await page.click('nav [href="#crawls"]');
      await shown().toContain('No crawls yet');
      await page.click('.heading .primary');
      await shown().toContain('Start from');
      await page.type('[name=seeds]', town.urls.board);
      await page.click('dialog .primary');
      await shown().toMatch(/Finished[^]*Results by class/);

      await page.click('nav [href="#directory"]');
      await shown().toContain('Hotel Shirakaba');
      await page.click('tbody .main a');
      await shown().toContain('Candidate sites');
      await page.click('nav [href="#training"]');
      await shown().toContain('The built-in model');
    });
  },
);
