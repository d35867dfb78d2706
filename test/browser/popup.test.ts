import { escapeUTF8 } from 'entities/escape';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { serveDemoTown } from '../../companion/demo/server.ts';
import type { DemoTown } from '../../companion/demo/server.ts';
import { seriousFindings } from '../support/axe.ts';
import { runIn, textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import type { Chromium } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { startCompanion } from '../support/companion.ts';
import { contestedHotel, htmlAt } from '../support/demo-pages.ts';
import { overpass, wikidata } from '../support/open-data.ts';
import { serveWeb } from '../support/web.ts';
import type { Web } from '../support/web.ts';
import { BADGES, eventually, settle } from './support.ts';

declare const chrome: typeof import('webextension-polyfill');

const HOSTILE_NAME = '<script>Yuki & Co Inn';

describe.skipIf(lacksBrowser('chromium', 'the popup'))('the popup', { timeout: 120_000 }, () => {
  let town: DemoTown;
  let web: Web;
  let companion: Awaited<ReturnType<typeof startCompanion>>;
  let browser: Chromium;

  beforeAll(async () => {
    town = await serveDemoTown(0);
    const hotel = {
      tourism: 'hotel',
      name: 'Hotel Shirakaba',
      phone: '+81 136-22-0110',
      website: town.urls.official,
    };
    const address = {
      'addr:full': '18-4 Yamada, Yukishiro, Hokkaido 044-0099, Japan',
      'addr:postcode': '044-0099',
    };
    const yukishiro = { place: 'town', name: 'Yukishiro' };
    const results = `<a href="${town.urls.official}">One</a> <a href="${town.urls.copy}">Two</a>`;
    // Its structured data goes, or the name would end that script. Another phone earns it the notice.
    const hostile = (await htmlAt(town.urls.official))
      .replace(/<script.*?<\/script>/gs, '')
      .replaceAll(town.urls.official, '/')
      .replaceAll('0110', '0998')
      .replaceAll('Hotel Shirakaba', escapeUTF8(HOSTILE_NAME));
    web = await serveWeb({
      '/overpass': overpass([
        { id: 1, lat: 42.9, lon: 140.7, tags: { ...hotel, ...address } },
        { id: 2, lat: 42.9, lon: 140.7, tags: yukishiro },
      ]),
      '/wikidata': wikidata(),
      '/robots.txt': ({ host }) =>
        host.startsWith('127.') ? { body: 'User-agent: *\nDisallow: /' } : undefined,
      'http://hostile.example/': hostile,
      '/barred': '<title>Members</title><a href="/more">More</a>',
      'http://search.example/': `<title>Results</title>${results}`,
    });
    companion = await startCompanion({ home: scratchFolder() });
    const sources = { overpassUrl: `${web.origin}/overpass`, wikidataUrl: `${web.origin}/wikidata` };
    await companion.call('settings/update', { delayMs: 0, ...sources });
    browser = await launchChromium({ webPort: web.port });
  });
  afterEach(() => browser.closeTabs());
  afterAll(() => Promise.all([browser?.close(), companion?.stop(), town?.close(), web?.close()]));

  async function popupFor(url: string) {
    const tab = await browser.open(url);
    const popup = await browser.openPopup(tab);
    await popup.getByRole('heading', { level: 1 }).waitFor();
    return { tab, popup };
  }

  const press = (popup: Page, name: string) =>
    popup.getByRole('button', { name, exact: true }).first().click();

  it('opened the welcome page on install', async () => {
    await eventually(() => browser.context.pages().map((page) => page.url())).toContain(
      browser.extensionUrl('welcome.html'),
    );
  });

  it('finds the official site through the browser’s search when there is no companion', async () => {
    const { popup } = await popupFor(town.urls.portal);
    await press(popup, 'Find the official site');
    // The browser's search engine resolves to the test's own web, which cannot serve it.
    const addresses = () =>
      runIn(browser.control, async () => (await chrome.tabs.query({})).map((tab) => tab.url).join(' '));
    await eventually(addresses).toMatch(/=Hotel(\+|%20)Shirakaba(\+|%20)Yukishiro/);
  });

  it('says so when it has no source to ask', async () => {
    const { popup } = await popupFor(town.urls.official);
    await press(popup, 'Check this site');
    await eventually(() => textOf(popup)).toContain('No outside source could be asked');
  });

  it('uses an imported directory with no companion, and shows the rivals when unsure', async () => {
    await browser.background.importEntries([contestedHotel(town)]);
    const { tab, popup } = await popupFor(town.urls.official);
    await eventually(() => textOf(popup)).toMatch(
      /Not sure[^]*claim this lodging\s+shirakaba-hotel-yukishiro/,
    );
    expect(await seriousFindings(popup)).toEqual([]);
    await browser.background.removeImportedEntries();
    await eventually(() => browser.badgeOf(tab)).toBe(BADGES.likely);
  });

  it('makes a model and its classes, and the model learns with no companion', async () => {
    const news = await popupFor(town.urls.news);
    await news.popup.getByText('Label this page').click();
    await news.popup.getByLabel(/^Model/).selectOption({ label: 'New model…' });
    await news.popup.getByLabel('Model name').fill('Reading');
    await news.popup.getByLabel('New class').fill('news');
    await news.popup.keyboard.press('Enter');
    await eventually(() => textOf(news.popup)).toContain('You labelled this page “news”');

    const food = await popupFor(town.urls.restaurant);
    await food.popup.getByText('Label this page').click();
    await food.popup.getByLabel(/^Model/).selectOption('Reading');
    await food.popup.getByLabel('Applies to').selectOption('site');
    // The panel takes no press while it asks for the page's label, which this asks after it.
    expect(await browser.background.labelOfTab(await browser.tabIdOf(food.tab), 'Reading')).toBeNull();
    await food.popup.getByLabel('New class').fill(HOSTILE_NAME);
    await press(food.popup, 'Add');
    await eventually(() => textOf(food.popup)).toContain(`You labelled this site “${HOSTILE_NAME}”`);
    expect(await seriousFindings(food.popup)).toEqual([]);

    const guess = async (tab: Page) =>
      (await browser.background.classifyTab(await browser.tabIdOf(tab), 'Reading'))?.className;
    expect([await guess(news.tab), await guess(food.tab)]).toEqual(['news', HOSTILE_NAME]);
    await press(food.popup, 'Undo');
    await eventually(() => guess(food.tab)).toBe('news');
  });

  it('finds the official site through the sources, from a portal that prints no phone', async () => {
    await browser.background.pair(companion.pairingCode());
    const { popup } = await popupFor(town.urls.portal);
    await press(popup, 'Find the official site');
    const go = popup.getByRole('link', { name: 'Go to the official site' });
    expect(await go.getAttribute('href')).toBe(town.urls.official);
  });

  it('checks a likely site, and says when nothing confirms it', async () => {
    const { popup } = await popupFor(town.urls.japanese);
    await press(popup, 'Check this site');
    await eventually(() => textOf(popup)).toMatch(/Likely[^]*No outside source confirms/);
  });

  it('puts a notice on a copy, and on no other page', async () => {
    const copy = await browser.open(town.urls.copy);
    const notice = copy.getByRole('alert');
    await eventually(() => notice.innerText()).toMatch(/not the official site of Hotel Shirakaba[^]*differs/);
    expect(await notice.getByRole('link').getAttribute('href')).toBe(town.urls.official);
    expect(await browser.badgeOf(copy)).toBe(BADGES.posing);
    await notice.getByRole('button', { name: 'Dismiss' }).click();
    await browser.background.updatePreferences({});
    const others = [await browser.open(town.urls.portal), await browser.open('http://search.example/')];
    await settle();
    for (const tab of [copy, ...others])
      expect(await tab.locator('noren-notice, noren-mark').count()).toBe(0);
  });

  it('crawls with the chosen options, and says when robots.txt bars the site', async () => {
    const { popup } = await popupFor(`${web.origin}/barred`);
    await press(popup, 'Options');
    await popup.getByLabel('Look for').selectOption({ label: 'news' });
    await popup.getByLabel('Where').selectOption('site');
    await popup.getByLabel('Most pages').selectOption('50');
    expect(await seriousFindings(popup)).toEqual([]);
    await press(popup, 'Crawl from this page');
    await eventually(() => textOf(popup)).toContain('robots.txt bars Noren');
    const [crawl] = (await companion.call('crawls/list', {})).crawls;
    expect(crawl?.settings).toMatchObject({ model: 'Reading', focus: ['news'], scope: 'site', maxPages: 50 });
  });

  it('has shortcuts and a menu that do the same', async () => {
    const tab = await browser.open(town.urls.news);
    const sender = JSON.stringify({ id: await browser.tabIdOf(tab) });
    const fire = (event: string, detail: unknown) =>
      browser.context
        .serviceWorkers()[0]!
        .evaluate(`chrome.${event}.dispatch(${JSON.stringify(detail)}, ${sender})`);
    const commands = await runIn(browser.control, () => chrome.commands.getAll());
    expect(commands.filter(({ shortcut }) => shortcut)).toHaveLength(4);
    await fire('commands.onCommand', 'label-official');
    await eventually(() => browser.badgeOf(tab)).toBe(BADGES.confirmed);

    const menuItemId = JSON.stringify({ do: 'undo' });
    // Updating an item that is not in the menu throws.
    await runIn(browser.control, (id) => chrome.contextMenus.update(id, { enabled: true }), menuItemId);
    await fire('contextMenus.onClicked', { menuItemId });
    await eventually(() => browser.badgeOf(tab)).not.toBe(BADGES.confirmed);
  });

  it('shows a lodging named like markup as text, here and in the notice', async () => {
    const { id } = (await browser.background.searchDirectory({ query: '0136-22-0110' })).entries[0]!
      .establishment;
    await browser.background.correctEntry(id, { name: HOSTILE_NAME });
    const { popup } = await popupFor(town.urls.official);
    await eventually(() => textOf(popup)).toContain(HOSTILE_NAME);
    // A name that is read from a page ends at an angle bracket.
    const copy = await browser.open('http://hostile.example/');
    await eventually(() => copy.getByRole('alert').innerText()).toContain('Yuki & Co Inn');
    for (const page of [popup, copy])
      expect(await page.locator('#root script, noren-notice script').count()).toBe(0);
    await browser.background.undoCorrection(id);
  });

  it.each(['official', 'japanese', 'portal', 'copy', 'list', 'news'] as const)(
    'has no serious accessibility finding on the %s page, light or dark',
    async (landmark) => {
      const { popup } = await popupFor(town.urls[landmark]);
      for (const colorScheme of ['light', 'dark'] as const) {
        await popup.emulateMedia({ colorScheme });
        expect(await seriousFindings(popup)).toEqual([]);
      }
    },
  );

  it.each([
    ['ja', '第三者のページ'],
    ['tr', 'Üçüncü taraf'],
  ] as const)('speaks %s when asked to', async (language, verdict) => {
    const { popup } = await popupFor(town.urls.portal);
    await browser.background.updatePreferences({ language });
    await eventually(() => textOf(popup)).toContain(verdict);
    expect(await popup.locator('html').getAttribute('lang')).toBe(language);
  });
});
