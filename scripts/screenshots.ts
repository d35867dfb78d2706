// Writes the pictures in docs/images/, from the built extension on the demo town.
// With `--all FOLDER` it also writes the popup and the dashboard in every state, in both themes and all languages, for review.
import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { serveDemoTown } from '../companion/demo/server.ts';
import { launchChromium } from '../test/support/browser.ts';
import { scratchFolder } from '../test/support/cli.ts';
import { startCompanion } from '../test/support/companion.ts';
import { shootDashboard } from './screenshots/dashboard.ts';
import { shootNotice, shootPopupOverPage } from './screenshots/in-browser.ts';
import { popupPictures, writeSheet } from './screenshots/popup.ts';
import type { Picture } from './screenshots/popup.ts';
import { shootTraveller } from './screenshots/traveller.ts';

const { values } = parseArgs({ options: { all: { type: 'string' } } });
const town = await serveDemoTown(0);
const home = scratchFolder();
const companion = await startCompanion({ home });
const browser = await launchChromium({
  context: { deviceScaleFactor: 1.5, viewport: { width: 1100, height: 620 } },
});
try {
  const pictures = await popupPictures({ browser, town, companion });
  const pick = (state: string, variant: string): Picture[] =>
    pictures.filter((picture) => picture.state === state && picture.variant === variant);
  const verdicts = [...pick('likely', 'en-light'), ...pick('copy', 'en-dark'), ...pick('portal', 'ja-light')];
  await writeSheet(browser, verdicts, 'docs/images/popup.png');
  const actions = [...pick('labelled', 'en-light'), ...pick('crawling', 'en-dark')];
  await writeSheet(browser, actions, 'docs/images/popup-actions.png');
  await shootPopupOverPage(browser, town.urls.portal, 'docs/images/badge.png');
  await shootNotice(browser, town.urls.copy, 'docs/images/notice.png');
  for (const variant of values.all ? new Set(pictures.map((picture) => picture.variant)) : []) {
    const ofVariant = pictures.filter((picture) => picture.variant === variant);
    await writeSheet(browser, ofVariant, `${values.all}/popup-${variant}.png`);
  }
} finally {
  await Promise.all([browser.close(), companion.stop(), town.close()]);
  rmSync(home, { recursive: true });
}
await shootTraveller(values.all);
await shootDashboard(values.all);
