import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import webExt from 'web-ext';
import type { DemoTown } from '../companion/demo/server.ts';
import { findChromium } from '../companion/browser-programs.ts';
import { packageRoot } from '../companion/paths.ts';
import { CHROMIUM_EXTENSION_ID } from '../core/protocol/native.ts';
import { findBrowser } from '../test/support/browser-programs.ts';

export interface DemoBrowser {
  family: 'chrome' | 'firefox';
  program: string;
}

/** Otherwise the badge hides in the extensions menu. */
const PINNED = { 'extensions.pinned_extensions': [CHROMIUM_EXTENSION_ID] };

/** Google Chrome serves here, though not in tests: web-ext loads extensions in a way that it still allows. */
export function findDemoBrowser(): DemoBrowser | null {
  const chrome = findChromium();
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
