import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { runIn, textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium } from '../support/browser.ts';
import type { Chromium } from '../support/browser.ts';
import { INN, PORTAL, PORTAL_PAGE, townPages } from '../support/demo-pages.ts';
import { serveWeb } from '../support/web.ts';
import type { Pages, Web } from '../support/web.ts';
import { BADGES, eventually, settle } from './support.ts';

declare const chrome: typeof import('webextension-polyfill');

describe.skipIf(lacksBrowser('chromium', 'the badge across tabs'))('the badge', () => {
  let web: Web;
  let browser: Chromium;
  let portalHtml: string;

  beforeAll(async () => {
    const [inn, portal, list] = await townPages();
    portalHtml = portal;
    const pages: Pages = {
      [INN]: inn,
      '/shirakaba/': inn.replaceAll(INN, 'http://isp.example/shirakaba/'),
      '/momiji/': inn
        .replaceAll(INN, 'http://isp.example/momiji/')
        .replaceAll('Shirakaba', 'Momiji')
        .replaceAll('0110', '0770')
        .replaceAll('18-4', '52-9')
        .replaceAll('Quiet rooms among the birches', 'By the river'),
      [PORTAL]: list,
      [PORTAL_PAGE]: portal,
      [`${PORTAL}late`]: '<title>Loading</title><body>',
      [`${INN}widget`]: `${inn}<iframe src="${PORTAL_PAGE}"></iframe>`,
      [`${INN}frames`]:
        '<title>Hotel Shirakaba</title><frameset cols="20%,*"><frame src="/menu"><frame src="/"></frameset>',
      [`${INN}menu`]: '<a href="/">Home</a>',
      [`${INN}guide.pdf`]: { headers: { 'content-type': 'application/pdf' }, body: '%PDF-1.4\n%%EOF' },
      [`${INN}notes.txt`]: {
        headers: { 'content-type': 'text/plain' },
        body: 'Hotel Shirakaba 0136-22-0110',
      },
      [`${INN}broken`]: (_request, response) => void response.destroy(),
    };
    web = await serveWeb(pages);
    browser = await launchChromium({ webPort: web.port });
  });
  afterEach(() => browser.closeTabs());
  afterAll(() => Promise.all([browser?.close(), web?.close()]));

  async function openWithBadge(url: string, badge: string) {
    const page = await browser.open(url);
    const tabId = await browser.tabIdOf(page);
    await eventually(() => browser.badgeOf(tabId)).toBe(badge);
    return { page, tabId };
  }

  const showPortalPage = (page: Page) =>
    page.evaluate((html) => void (document.documentElement.innerHTML = html), portalHtml);

  /** The badge is blank only for a moment, so the browser itself watches for that. */
  const untilBlank = (id: number) =>
    runIn(
      browser.control,
      async (tabId) => {
        while (await chrome.action.getBadgeText({ tabId })) await new Promise((next) => setTimeout(next, 10));
      },
      id,
    );

  it('returns on Back, from the back/forward cache', async () => {
    const { page, tabId } = await openWithBadge(INN, BADGES.likely);
    await page.evaluate(() =>
      addEventListener('pageshow', (event) => event.persisted && (document.title += ' (kept)')),
    );
    await page.goto(PORTAL_PAGE);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.thirdParty);
    await runIn(browser.control, (id) => chrome.tabs.goBack(id), tabId);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.likely);
    await eventually(
      async () => (await runIn(browser.control, (id) => chrome.tabs.get(id), tabId)).title,
    ).toMatch(/kept/);
  });

  it('clears on pushState, and follows the content that comes later', async () => {
    const { page, tabId } = await openWithBadge(PORTAL, BADGES.list);
    await Promise.all([
      untilBlank(tabId),
      page.evaluate((url) => history.pushState(null, '', url), PORTAL_PAGE),
    ]);
    await settle(500);
    await showPortalPage(page);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.thirdParty);
    expect(await browser.background.viewTab(tabId)).toMatchObject({ verdict: { url: PORTAL_PAGE } });
  });

  it('comes back when only the address changes', async () => {
    const { page, tabId } = await openWithBadge(PORTAL, BADGES.list);
    await Promise.all([
      untilBlank(tabId),
      page.evaluate(() => history.replaceState(null, '', '?sort=price')),
    ]);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.list);
  });

  it('waits for a page that a script fills', async () => {
    const { page, tabId } = await openWithBadge(`${PORTAL}late`, BADGES.none);
    await showPortalPage(page);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.thirdParty);
  });

  it('is dropped for a tab that has closed or moved on', async () => {
    await browser.stopWorker();
    await (await browser.open(INN)).close();
    await browser.stopWorker();
    const page = await browser.context.newPage();
    await page.goto(INN, { waitUntil: 'domcontentloaded' });
    await page.goto(`${INN}notes.txt`);
    await settle();
    expect(await browser.badgeOf(page)).toBe(BADGES.none);
    await openWithBadge(INN, BADGES.likely);
  });

  it('outlives the worker, and so does an open popup', async () => {
    const { page, tabId } = await openWithBadge(`${INN}?restart`, BADGES.likely);
    await browser.stopWorker();
    expect(await browser.badgeOf(tabId)).toBe(BADGES.likely);
    const popup = await browser.openPopup(page);
    await eventually(() => textOf(popup)).toMatch(/Official site\s+Likely\s+Hotel Shirakaba/);

    await popup.getByText('Label this page').click();
    await settle(500);
    await browser.stopWorker();
    await popup.getByRole('button', { name: 'Official site', exact: true }).click();
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.confirmed);
    expect((await browser.background.listLabels({})).total).toBe(1);
    await popup.getByRole('button', { name: 'Undo' }).first().click();
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.likely);
  });

  it.each(['about:blank', 'chrome://version/', `${INN}guide.pdf`, `${INN}notes.txt`, `${INN}broken`])(
    'is empty on %s, and the popup says why',
    async (url) => {
      const { id } = await runIn(browser.control, (url) => chrome.tabs.create({ url }), url);
      await eventually(
        async () => (await runIn(browser.control, (id) => chrome.tabs.get(id), id!)).status,
      ).toBe('complete');
      const popup = await browser.open(browser.extensionUrl(`popup.html?tab=${id}`));
      await eventually(() => textOf(popup)).toContain('Noren cannot read this page');
      expect(await browser.badgeOf(id!)).toBe(BADGES.none);
    },
  );

  it('ignores a portal’s widget', async () => {
    const { tabId } = await openWithBadge(`${INN}widget`, BADGES.likely);
    await settle();
    expect(await browser.badgeOf(tabId)).toBe(BADGES.likely);
  });

  it('reads the frames of a frameset', async () => {
    const { tabId } = await openWithBadge(`${INN}frames`, BADGES.likely);
    expect(await browser.background.viewTab(tabId)).toMatchObject({ verdict: { phones: ['+81136220110'] } });
  });

  it('keeps site labels apart on a host that two lodgings share', async () => {
    const tabs = [];
    for (const folder of ['shirakaba', 'momiji']) {
      const { tabId } = await openWithBadge(`http://isp.example/${folder}/`, BADGES.likely);
      expect(await browser.background.labelOfTab(tabId, 'lodging')).toBeNull();
      await browser.background.labelTab(tabId, { model: 'lodging', className: 'official', scope: 'site' });
      tabs.push(tabId);
    }
    for (const tabId of tabs) await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.confirmed);
    await browser.background.deleteEverything({ inCompanion: false });
    await eventually(() => browser.badgeOf(tabs[0]!)).toBe(BADGES.likely);
  });

  it('goes away on a paused site, and comes back', async () => {
    const { page, tabId } = await openWithBadge(`${INN}?pause`, BADGES.likely);
    const popup = await browser.openPopup(page);
    await popup.getByRole('button', { name: 'Pause on this site' }).click();
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.none);
    await openWithBadge(PORTAL, BADGES.list);
    await popup.getByRole('button', { name: 'Resume on this site' }).click();
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.likely);
  });

  it('returns to open tabs after an update, and the old scripts fall silent', async () => {
    const { page } = await openWithBadge(`${INN}?update`, BADGES.likely);
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await browser.reloadExtension();
    await eventually(() => browser.badgeOf(page)).toBe(BADGES.likely);
    await page.evaluate(() => history.pushState(null, '', '/?after'));
    const popup = await browser.openPopup(page);
    await eventually(() => textOf(popup)).toContain('Hotel Shirakaba');
    expect(errors).toEqual([]);
  });

  it('shows in a private window, from which nothing is kept', async () => {
    await browser.reloadExtension({ incognitoAccess: true });
    await browser.background.setSourceAddresses({ wikidata: 'http://maps.example/' });
    await browser.background.updatePreferences({ mayAskSources: true, loadsByItself: true });
    const before = await browser.dumpDatabase();
    const opened = await runIn(
      browser.control,
      (url) => chrome.windows.create({ incognito: true, url }),
      INN,
    );
    const tabId = opened.tabs![0]!.id!;
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.likely);

    const popup = await browser.open(browser.extensionUrl(`popup.html?tab=${tabId}`));
    await eventually(() => textOf(popup)).toContain('keeps nothing from a private window');
    expect(await textOf(popup)).not.toMatch(/Label this page|Crawl from|Check this|Pause on/);
    const choice = { model: 'lodging', className: 'list', scope: 'page' } as const;
    await expect(browser.background.labelTab(tabId, choice)).rejects.toThrow('private window');
    await expect(browser.background.crawlFromTab(tabId, {})).rejects.toThrow('private window');
    await expect(browser.background.lookUp(tabId, 'check')).rejects.toThrow('private window');
    await runIn(browser.control, (id, url) => chrome.tabs.update(id, { url }), tabId, PORTAL_PAGE);
    await eventually(() => browser.badgeOf(tabId)).toBe(BADGES.thirdParty);
    expect(await browser.dumpDatabase()).toEqual(before);
    expect(web.requests.map(({ host }) => host)).not.toContain('maps.example');
  });
});
