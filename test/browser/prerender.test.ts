import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { CHROMIUM_EXTENSION_ID } from '../../core/protocol/native.ts';
import { probesThrough } from '../support/browser-probes.ts';
import { findBrowser } from '../support/browser-programs.ts';
import { chromiumFlags, lacksBrowser, prepareLaunch } from '../support/browser.ts';
import { townPages } from '../support/demo-pages.ts';
import { serveWeb } from '../support/web.ts';
import { BADGES, eventually, settle } from './support.ts';

// Driven by Puppeteer, because Chromium prerenders nothing while Playwright is attached.
it.skipIf(lacksBrowser('chromium', 'prerendering'))(
  'a prerendered page sets the badge only when shown',
  async () => {
    const [, portal, list] = await townPages();
    const web = await serveWeb({
      '/': `${list}<script type="speculationrules">{"prerender": [{"urls": ["/hotel/hotel-shirakaba"]}]}</script>`,
      '/hotel/hotel-shirakaba': `${portal}<script>fetch('/loaded?ahead=' + document.prerendering)</script>`,
    });
    const { extension, profile, cleanUp } = await prepareLaunch('chrome', { webPort: web.port });
    const browser = await launch({
      executablePath: findBrowser('chromium')!,
      userDataDir: profile,
      enableExtensions: true,
      args: [...chromiumFlags(extension, web.port), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    });
    onTestFinished(() => Promise.all([browser.close(), web.close()]).then(cleanUp));
    await browser.waitForTarget((target) => target.url().endsWith('/welcome.html'));
    const control = await browser.newPage();
    await control.goto(`chrome-extension://${CHROMIUM_EXTENSION_ID}/manifest.json`);
    const { badgeOf, tabIdOf } = probesThrough(control);
    const loads = () => web.requests.map(({ path }) => path).filter((path) => path.startsWith('/loaded'));

    const page = await browser.newPage();
    await page.goto(`http://roomrook.localhost:${web.port}/`);
    const tabId = await tabIdOf(page);
    await eventually(loads).toEqual(['/loaded?ahead=true']);
    await eventually(() => badgeOf(tabId)).toBe(BADGES.list);
    await settle();
    expect(await badgeOf(tabId)).toBe(BADGES.list);

    await page.evaluate(() => location.assign('/hotel/hotel-shirakaba'));
    await eventually(() => badgeOf(tabId)).toBe(BADGES.thirdParty);
    expect(loads()).toHaveLength(1);
  },
);
