import { describe, expect, test } from 'vitest';
import { findCompanion } from '../../companion/daemon/client.ts';
import { openDatabase } from '../../companion/store/open.ts';
import { pairedBrowsers } from '../../companion/store/pairings.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import { noren, scratchFolder, testEnv } from '../support/cli.ts';

// On Windows it would change the user's own registry.
const isSkipped = process.platform === 'win32' || lacksBrowser('chromium', 'pairing after noren install');

describe.skipIf(isSkipped)('after noren install', () => {
  test('the extension starts the companion and pairs by itself, and starts it again when it is off', async () => {
    const [home, profile] = [scratchFolder(), scratchFolder()];
    const options = { home, env: { HOME: scratchFolder(), XDG_CONFIG_HOME: '' } };
    await noren(['settings', 'overtureUrl=off', 'overpassUrl=off', 'wikidataUrl=off'], options);
    expect((await noren(['install', '--user-data-dir', profile], options)).code).toBe(0);
    expect(findCompanion(home)).toBeNull();

    const browser = await launchChromium({ profile, env: testEnv('', options.env) });
    const db = openDatabase(home);
    try {
      await expect.poll(() => pairedBrowsers(db), { timeout: 30_000 }).toHaveLength(1);
      await noren(['stop'], options);
      await browser.stopWorker();
      await browser.open(browser.extensionUrl('dashboard.html#settings'));
      await expect.poll(() => findCompanion(home), { timeout: 30_000 }).not.toBeNull();
      expect(pairedBrowsers(db)).toHaveLength(1);
    } finally {
      await browser.close();
      db.close();
      await noren(['uninstall'], options);
    }
  });
});
