import { launch } from 'puppeteer-core';
import type { Page } from 'puppeteer-core';
import { FIREFOX_EXTENSION_ID } from '../../core/protocol/native.ts';
import { probesThrough } from './browser-probes.ts';
import { findBrowser, howToInstall } from './browser-programs.ts';
import { prepareLaunch } from './browser.ts';
import type { LaunchOptions } from './browser.ts';

/** Firefox draws an extension's origin at random, unless a preference names it. */
const ORIGIN_UUID = '0c1f5a52-3b7e-4f0e-8a54-6d2b9e7c1a30';

/** Headless Firefox with the built extension. Its permission prompts answer yes by themselves. */
export async function launchFirefox(options: LaunchOptions = {}) {
  const executablePath = findBrowser('firefox');
  if (!executablePath) throw new Error(howToInstall('firefox'));
  const { extension, profile, webPort, cleanUp } = await prepareLaunch('firefox', options);
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    userDataDir: profile,
    timeout: 80_000,
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [FIREFOX_EXTENSION_ID]: ORIGIN_UUID }),
      'extensions.webextOptionalPermissionPrompts': false,
      // Everything but loopback goes to the test's own web.
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': webPort,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': webPort,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disablePrefetch': true,
      'network.trr.mode': 5,
      'dom.security.https_first': false,
    },
  });
  await browser.installExtension(extension);

  async function open(url: string) {
    const page = await browser.newPage();
    await page.goto(url);
    return page;
  }

  /** Puppeteer never hears that an extension's page has loaded, so this asks the page itself. */
  async function openExtensionPage(path: string) {
    const page = await browser.newPage();
    page.goto(`moz-extension://${ORIGIN_UUID}/${path}`).catch(() => {});
    const isLoaded = () => location.protocol === 'moz-extension:' && document.readyState === 'complete';
    while (!(await page.evaluate(isLoaded).catch(() => false)))
      await new Promise((done) => setTimeout(done, 50));
    return page;
  }

  const control = await openExtensionPage('popup.html?tab=-1');
  const probes = probesThrough(control);

  return {
    ...probes,
    open,
    openExtensionPage,
    openPopup: async (page: Page) => openExtensionPage(`popup.html?tab=${await probes.tabIdOf(page)}`),
    async close() {
      await browser.close();
      await cleanUp();
    },
  };
}

export type Firefox = Awaited<ReturnType<typeof launchFirefox>>;
