import { rmSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { fillDashboard, setUpDashboard, TOUR, visit } from '../../test/support/dashboard.ts';
import type { Stage, Stop } from '../../test/support/dashboard.ts';

type Theme = 'light' | 'dark';
type Language = 'en' | 'ja' | 'tr';

const WIDE = 1180;
const NARROW = 400;

const FOR_DOCS: [name: string, language: Language, theme: Theme, height: number][] = [
  ['entries', 'en', 'light', 720],
  ['entry', 'en', 'light', 820],
  ['crawl', 'en', 'dark', 820],
  ['evaluation', 'ja', 'light', 1000],
];

const FOR_REVIEW: [language: Language, theme: Theme, width: number][] = [
  ['en', 'light', WIDE],
  ['ja', 'dark', WIDE],
  ['ja', 'light', NARROW],
  ['tr', 'dark', NARROW],
];

/** Writes the dashboard's pictures to docs/images/, and every screen in every variant to `reviewFolder`. */
export async function shootDashboard(reviewFolder?: string): Promise<void> {
  const stage = await setUpDashboard();
  try {
    await fillDashboard(stage);
    for (const [name, language, theme, height] of FOR_DOCS) {
      await stage.browser.background.updatePreferences({ language });
      const page = await visit(stage, TOUR[name] as Stop);
      await dress(page, theme, WIDE, height);
      await page.screenshot({ path: `docs/images/dashboard-${name}.png` });
      await page.close();
    }
    if (reviewFolder) await shootEveryScreen(stage, reviewFolder);
  } finally {
    await stage.close();
    rmSync(stage.home, { recursive: true });
  }
}

async function dress(page: Page, colorScheme: Theme, width: number, height = 800): Promise<void> {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height });
  await page.mouse.move(0, 0);
  await page.evaluate('scrollTo(0, 0)');
}

async function shootEveryScreen(stage: Stage, folder: string): Promise<void> {
  const { background, open, extensionUrl } = stage.browser;
  const shoot = async (name: string, show: () => Promise<Page>): Promise<void> => {
    for (const [language, theme, width] of FOR_REVIEW) {
      await background.updatePreferences({ language });
      const page = await show();
      await dress(page, theme, width);
      await page.screenshot({ path: `${folder}/${name}-${language}-${theme}.png`, fullPage: true });
      await page.close();
    }
  };
  for (const [name, stop] of Object.entries(TOUR)) await shoot(name, () => visit(stage, stop));
  await background.unpair();
  await shoot('unpaired', () => visit(stage, { place: 'training', ready: '.empty .button' }));
  await shoot('welcome', async () => {
    const page = await open(extensionUrl('welcome.html'));
    await page.locator('.pairing').waitFor();
    return page;
  });
}
