import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { serveDemoTown, type DemoTown } from '../../companion/demo/server.ts';
import { seriousFindings } from '../support/axe.ts';
import { textOf } from '../support/browser-probes.ts';
import { lacksBrowser, launchChromium, type Chromium } from '../support/browser.ts';
import { serveWeb, type Web } from '../support/web.ts';
import { BADGES, eventually } from './support.ts';

const article = (text: string) => `<html lang="tr"><meta charset="utf-8"><title>Haber</title><p>${text}`;

describe.skipIf(lacksBrowser('chromium', 'teaching'))('teaching from the popup', { timeout: 120_000 }, () => {
  let town: DemoTown;
  let web: Web;
  let browser: Chromium;

  beforeAll(async () => {
    town = await serveDemoTown(0);
    web = await serveWeb({
      'http://spor.example/': article('Takımlar bu maçta üç gol attı ve taraftarlar çok sevindi.'),
      'http://para.example/': article('Bankalar bu yıl faizi artırdı ve borsa çok düştü.'),
      'http://app.example/': `<title>App</title><p id="view"></p><script>
        const views = {
          '#/privacy': 'We keep no personal data, and set no cookies of any kind.',
          '#/about': 'Three friends wrote this timer for boiling eggs one rainy weekend.',
        };
        (onhashchange = () => (view.textContent = views[location.hash]))()</script>`,
      'http://yeni.example/': article('Takımın taraftarı bu maçın golüne çok sevindi.'),
    });
    browser = await launchChromium({ webPort: web.port });
  });
  afterEach(() => browser.closeTabs());
  afterAll(() => Promise.all([browser?.close(), town?.close(), web?.close()]));

  const press = (popup: Page, name: string) =>
    popup.getByRole('button', { name, exact: true }).last().click();
  const labels = async () => (await browser.background.listLabels({})).labels;

  async function panelFor(url: string) {
    const tab = await browser.open(url);
    const popup = await browser.openPopup(tab);
    await popup.getByText('Label this page').click();
    return { tab, popup };
  }

  it('says that "official" on a portal contradicts what is known, and labels only when told again', async () => {
    const { tab, popup } = await panelFor(town.urls.portal);
    await press(popup, 'Official site');
    await eventually(() => popup.getByRole('alert').innerText()).toContain('contradicts what Noren knows');
    expect(await seriousFindings(popup)).toEqual([]);
    expect(await labels()).toEqual([]);
    await press(popup, 'Label it anyway');
    await eventually(() => browser.badgeOf(tab)).toBe(BADGES.confirmed);
    await press(popup, 'Undo');
    await eventually(labels).toEqual([]);
  });

  it('questions the same label when a shortcut gives it', async () => {
    const tab = await browser.open(town.urls.portal);
    const tabId = await browser.tabIdOf(tab);
    await browser.context
      .serviceWorkers()[0]!
      .evaluate(`chrome.commands.onCommand.dispatch('label-official', { id: ${tabId} })`);
    await eventually(() => browser.background.doubtedLabel(tabId)).not.toBeNull();
    const popup = await browser.openPopup(tab);
    await eventually(() => popup.getByRole('alert').innerText()).toContain('contradicts what Noren knows');
    await press(popup, 'Leave it');
    await eventually(() => browser.background.doubtedLabel(tabId)).toBeNull();
    expect(await labels()).toEqual([]);
  });

  it('widens a label to the site, which a label on the page and its undo then leave in place', async () => {
    const { popup } = await panelFor(town.urls.news);
    const scope = popup.getByLabel('Applies to');
    await press(popup, 'List of lodgings');
    await eventually(() => textOf(popup)).toContain('You labelled this page');
    await scope.selectOption('site');
    await eventually(labels).toMatchObject([{ scope: 'site', className: 'list' }]);

    const again = (await panelFor(town.urls.news)).popup;
    await eventually(() => again.getByLabel('Applies to').inputValue()).toBe('site');
    await again.getByLabel('Applies to').selectOption('page');
    await press(again, 'Not about lodging');
    await eventually(() => textOf(again)).toContain('You labelled this page');
    await press(again, 'Undo');
    await eventually(() => textOf(again)).toContain('You labelled this site');
    await browser.background.removeLabel((await labels())[0]!.id);
    expect(await labels()).toEqual([]);
  });

  it('keeps a route’s label off a single-page site’s other routes', async () => {
    const tab = await browser.open('http://app.example/#/privacy');
    const choice = { model: 'lodging', className: 'list', scope: 'page' } as const;
    const tabId = await browser.tabIdOf(tab);
    const { id } = await browser.background.labelTab(tabId, choice);
    onTestFinished(async () => void (await browser.background.removeLabel(id)));
    await eventually(() => browser.badgeOf(tab)).toBe(BADGES.list);
    await tab.evaluate("location.hash = '#/about'");
    await tab.getByText('boiling eggs').waitFor();
    // Not the badge, which is blank for a moment after any change of route.
    expect(await browser.background.viewTab(tabId)).toMatchObject({
      verdict: { verdict: 'other', labelId: null },
    });
  });

  it('refuses a new model named "lodging"', async () => {
    const { popup } = await panelFor(town.urls.news);
    await popup.getByLabel(/^Model/).selectOption({ label: 'New model…' });
    await popup.getByLabel('Model name').fill('lodging');
    await popup.getByLabel('New class').fill('news');
    await press(popup, 'Add');
    await eventually(() => popup.getByRole('alert').innerText()).toContain('built-in model');
    expect(await labels()).toEqual([]);
  });

  it('shows a Turkish topic model’s guess at once, and remembers the model', async () => {
    for (const className of ['spor', 'para']) {
      const tabId = await browser.tabIdOf(await browser.open(`http://${className}.example/`));
      await browser.background.labelTab(tabId, { model: 'Haberler', className, scope: 'page' });
    }
    const { tab, popup } = await panelFor('http://yeni.example/');
    await popup.getByLabel(/^Model/).selectOption('Haberler');
    await eventually(() => browser.background.chosenModel()).toBe('Haberler');

    const reopened = await browser.openPopup(tab);
    await eventually(() => reopened.getByText(/guess: spor/).isVisible()).toBe(true);
    expect(await reopened.getByLabel(/^Model/).inputValue()).toBe('Haberler');
  });
});
