import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import webExt from 'web-ext';
import type { DemoTown } from '../companion/demo/server.ts';
import { programOnPath } from '../companion/install/browsers.ts';
import { packageRoot } from '../companion/paths.ts';
import { CHROMIUM_EXTENSION_ID } from '../core/protocol/native.ts';
import { findBrowser } from '../test/support/browser-programs.ts';

export interface DemoBrowser {
  family: 'chrome' | 'firefox';
  program: string;
}

/** Otherwise the badge hides in the extensions menu. */
const PINNED = { 'extensions.pinned_extensions': [CHROMIUM_EXTENSION_ID] };

const CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Google Chrome serves here, though not in tests: web-ext loads extensions in a way that it still allows. */
export function findDemoBrowser(): DemoBrowser | null {
  const chrome =
    findBrowser('chromium') ?? programOnPath(['google-chrome']) ?? CHROME_PLACES.find(existsSync);
  if (chrome) return { family: 'chrome', program: chrome };
  const firefox = findBrowser('firefox');
  return firefox ? { family: 'firefox', program: firefox } : null;
}

/** Opens a throwaway profile with a copy of the extension that carries its pairing code and the town's sources. */
export async function openBrowser(
  { family, program }: DemoBrowser,
  town: DemoTown,
  pairingCode: string,
  sourceDir: string,
): Promise<{ closed: Promise<void> }> {
  cpSync(join(packageRoot, '.output', `${family}-mv3`), sourceDir, { recursive: true });
  writeFileSync(join(sourceDir, 'pairing.json'), JSON.stringify({ code: pairingCode }));
  writeFileSync(join(sourceDir, 'sources.json'), JSON.stringify(town.sources));
  // Chromium refuses to start as root with its sandbox on.
  const args = ['--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const target =
    family === 'chrome'
      ? { target: ['chromium'], chromiumBinary: program, args, chromiumPref: PINNED }
      : { target: ['firefox-desktop'], firefox: program };
  const runner = await webExt.cmd.run({
    ...target,
    sourceDir,
    startUrl: [town.urls.welcome],
    noReload: true,
    noInput: true,
  });
  return { closed: new Promise((resolve) => runner.registerCleanup(resolve)) };
}
