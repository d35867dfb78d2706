import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { CHROMIUM_EXTENSION_ID } from '../../core/protocol/native.ts';
import type { SourceAddresses } from '../../extension/store/state.ts';
import { CHROMIUM_QUIET_FLAGS, findBrowser, howToInstall } from './browser-programs.ts';
import { probesThrough } from './browser-probes.ts';
import { serveWeb } from './web.ts';

export { lacksBrowser } from './browser-programs.ts';

export const builtExtension = (target: 'chrome' | 'firefox') =>
  fileURLToPath(new URL(`../../.output/${target}-mv3`, import.meta.url));

export interface LaunchOptions {
  /** The loopback port that gets every request for a host other than localhost. By default all are 404. */
  webPort?: number;
  /** Pairs the extension as `npm start` does. */
  pairingCode?: string;
  /** The extension's own sources. One that is not named is off, so that no test can ask a public one. */
  sources?: SourceAddresses;
}

interface ChromiumOptions extends LaunchOptions {
  /** A profile folder that outlives the browser. */
  profile?: string;
  env?: NodeJS.ProcessEnv;
  context?: BrowserContextOptions;
}

/** What both browsers need: a private copy of the built extension, and a web that ends on loopback. */
export async function prepareLaunch(
  target: 'chrome' | 'firefox',
  { webPort, pairingCode, sources = {} }: LaunchOptions,
) {
  const scratch = mkdtempSync(join(tmpdir(), 'noren-browser-'));
  const extension = join(scratch, 'extension');
  cpSync(builtExtension(target), extension, { recursive: true });
  if (pairingCode) writeFileSync(join(extension, 'pairing.json'), JSON.stringify({ code: pairingCode }));
  writeFileSync(join(extension, 'sources.json'), JSON.stringify(sources));
  const emptyWeb = webPort ? null : await serveWeb({});
  return {
    extension,
    profile: join(scratch, 'profile'),
    webPort: webPort ?? (emptyWeb?.port as number),
    async cleanUp() {
      await emptyWeb?.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export const chromiumFlags = (extension: string, webPort: number) => [
  ...CHROMIUM_QUIET_FLAGS,
  `--load-extension=${extension}`,
  '--no-proxy-server',
  `--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * 127.0.0.1:${webPort}, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
];

/** Headless Chromium with the built extension. */
export async function launchChromium(options: ChromiumOptions = {}) {
  const executablePath = findBrowser('chromium');
  if (!executablePath) throw new Error(howToInstall('chromium'));
  const { extension, profile, webPort, cleanUp } = await prepareLaunch('chrome', options);
  const context = await chromium.launchPersistentContext(options.profile ?? profile, {
    executablePath,
    env: options.env,
    ignoreDefaultArgs: ['--disable-extensions', '--disable-back-forward-cache'],
    args: chromiumFlags(extension, webPort),
    ...options.context,
  });
  context.setDefaultTimeout(30_000);
  const extensionUrl = (path: string) => `chrome-extension://${CHROMIUM_EXTENSION_ID}/${path}`;
  if (context.serviceWorkers().length === 0) await context.waitForEvent('serviceworker');

  async function open(url: string) {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  // A file of the extension that runs no script: the extension's APIs can be called from it without side effects.
  const controlUrl = extensionUrl('manifest.json');
  const control = await open(controlUrl);

  const probes = probesThrough(control);

  return {
    ...probes,
    context,
    control,
    extensionUrl,
    open,
    /** The popup for `page`, in a tab of its own. */
    openPopup: async (page: Page) => open(extensionUrl(`popup.html?tab=${await probes.tabIdOf(page)}`)),
    async closeTabs() {
      await Promise.all(context.pages().map((page) => page !== control && page.close()));
    },
    /** Closes the welcome page, which opens on install, and any popup or dashboard. */
    async closeScreens() {
      const screens = () => context.pages().filter((page) => /^chrome-extension:.*\.html/.test(page.url()));
      for (let waited = 0; screens().length === 0 && waited < 5000; waited += 50)
        await control.waitForTimeout(50);
      await Promise.all(screens().map((page) => page.close()));
    },
    /** Stops the service worker, as the browser does when it has been idle. */
    async stopWorker() {
      const session = await context.newCDPSession(control);
      await session.send('ServiceWorker.enable');
      await session.send('ServiceWorker.stopAllWorkers');
      await session.detach();
    },
    /** Reloads the extension as an update does, with the tabs left open. */
    async reloadExtension(access: { incognitoAccess?: boolean } = {}) {
      // The extension's own pages close with it.
      await control.goto('chrome://extensions');
      const change = JSON.stringify({ extensionId: CHROMIUM_EXTENSION_ID, ...access });
      await control.evaluate(`(async ({ developerPrivate: manager }) => {
        await manager.updateProfileConfiguration({ inDeveloperMode: true });
        ${'incognitoAccess' in access ? `await manager.updateExtensionConfiguration(${change});` : ''}
        await manager.reload('${CHROMIUM_EXTENSION_ID}');
      })(chrome)`);
      while (!(await control.goto(controlUrl).catch(() => null))) await control.waitForTimeout(100);
    },
    async close() {
      await context.close();
      await cleanUp();
    },
  };
}

export type Chromium = Awaited<ReturnType<typeof launchChromium>>;
