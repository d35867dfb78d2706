import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { lacksBrowser } from '../support/browser.ts';
import {
  downloadOf,
  fileOf,
  fillDirectory,
  MEMBER_LIST,
  press,
  setUpDashboard,
  submitDialog,
  trainHobbies,
} from '../support/dashboard.ts';
import type { Stage } from '../support/dashboard.ts';
import { toJsonLines, topicRows } from '../support/topics.ts';
import { eventually, settle } from './support.ts';

const chain = Object.fromEntries(
  Array.from({ length: 300 }, (_, at) => [
    `http://long.example/${at}`,
    `<title>Hotel rooms ${at}</title><a href="/${at + 1}">Rooms</a>`,
  ]),
);

const articles = topicRows(3, 9).map(
  ({ label, text }, at) => [`http://hobby.example/${at}`, `<title>On ${label}</title>${text}`] as const,
);
const hobbySite = {
  ...Object.fromEntries(articles),
  'http://hobby.example/': articles.map(([url], at) => `<a href="${url}">${at}</a> `).join(''),
};

let innIsOpen = true;
const inn = () =>
  innIsOpen
    ? '<title>Hotel Kiri</title><h1>Hotel Kiri</h1><p>Our rooms. Check-in 15:00. Tel +81 136 22 0177</p><footer>© Hotel Kiri</footer>'
    : { status: 410 };

const INNS = 'Name,Phone,Website\nHotel Kiri,0136-22-0177,http://hotel-kiri.example/\n';

describe.skipIf(lacksBrowser('chromium', 'the dashboard'))(
  'the dashboard with a companion',
  { timeout: 120_000 },
  () => {
    let stage: Stage;
    let page: Page;
    const errors: Error[] = [];
    const shown = (selector = 'main') =>
      eventually(async () => (await page.locator(selector).allInnerTexts()).join('\n'));
    const follow = (name: string) => page.getByRole('link', { name, exact: true }).first().click();
    const go = (place: string) => page.goto(stage.browser.extensionUrl(`dashboard.html#${place}`));

    beforeAll(async () => {
      stage = await setUpDashboard({}, { ...chain, ...hobbySite, 'http://hotel-kiri.example/': inn });
    });
    beforeEach(async () => {
      page = await stage.browser.context.newPage();
      page.on('pageerror', (error) => errors.push(error));
    });
    afterEach(async () => {
      await stage.browser.closeTabs();
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(() => stage?.close());

    async function reset() {
      innIsOpen = true;
      await stage.browser.background.deleteEverything({ inCompanion: true });
      const overpassUrl = `${stage.web.origin}/api/interpreter`;
      await stage.companion.call('settings/update', {
        delayMs: 0,
        concurrency: 8,
        overpassUrl,
        searxngUrl: null,
      });
    }

    describe('from empty', () => {
      beforeEach(reset);

      it('says why each screen is empty, when opened straight at it', async () => {
        const sentences = {
          crawls: 'No crawls yet',
          directory: 'The directory is empty',
          training: 'No topic models yet',
          settings: 'Connected to the companion',
        };
        for (const [place, sentence] of Object.entries(sentences)) {
          const tab = await stage.open(place);
          await eventually(() => tab.innerText('main')).toContain(sentence);
          await tab.close();
        }
      });

      it('keeps what was typed when an address is refused, and hands the focus back on Escape', async () => {
        await go('crawls');
        const dialog = await submitDialog(page, 'New crawl', { 'Start from': 'not an address' });
        await shown('dialog [role=alert]').toContain('not an address');
        expect(await dialog.getByLabel('Start from').inputValue()).toBe('not an address');
        await page.keyboard.press('Escape');
        await shown(':focus').toBe('New crawl');
      });

      it('crawls the town, and shows the plot, the classes, the errors and the pages', async () => {
        await go('crawls');
        const { board, blog, copy } = stage.town.urls;
        await submitDialog(page, 'New crawl', {
          'Start from': [board, blog, copy, `${board}moved.html`].join('\n'),
        });
        await shown('.heading .chip').toBe('Finished');
        const id = Number(page.url().split('/').at(-1));
        const { crawl } = await stage.companion.call('crawls/get', { id });
        await shown('.figures dd >> nth=0').toBe(String(crawl.pages));
        expect(await page.getAttribute('.plot', 'aria-label')).toContain(`after ${crawl.pages}.`);
        await shown('.bars').toMatch(/Official site[^]*Not found\s+1/);
        await shown('.listing >> nth=0').toContain('moved.html');
        const csv = await downloadOf(page, () => submitDialog(page, 'Export', { Format: 'csv' }));
        expect(csv.trim().split('\r\n')).toHaveLength(crawl.pages + 1);
      });

      it('pauses, resumes, stops and deletes a crawl', async () => {
        await stage.companion.call('settings/update', { delayMs: 500 });
        await go('crawls');
        await submitDialog(page, 'New crawl', { 'Start from': 'http://long.example/0' });
        await shown('h1').toBe('long.example/0');
        for (const [action, state] of [
          [/^Pause/, 'Paused'],
          [/^Resume/, 'Running'],
          [/^Stop/, 'Stopped'],
        ] as const) {
          await press(page, action);
          await shown('.heading .chip').toBe(state);
        }
        await submitDialog(page, 'Delete: long.example/0', {
          'Also delete the pages that only this crawl fetched': true,
        });
        await shown('h1').toBe('Crawls');
        expect((await stage.companion.call('pages/list', { query: 'long.example' })).total).toBe(0);
      });

      it('gives a topic’s crawl more pages, lists those on topic, and asks before ending its schedule', async () => {
        await trainHobbies(stage);
        const settings = {
          model: 'Hobbies',
          focus: ['music'],
          strategy: 'breadth-first' as const,
          maxPages: 4,
          everyMinutes: 120,
        };
        const { crawl } = await stage.companion.call('crawls/start', {
          url: 'http://hobby.example/',
          settings,
        });
        await go(`crawls/${crawl.id}`);
        await shown('.heading').toMatch(/Finished.*Repeats after 2 hours/s);
        await submitDialog(page, 'Crawl more: hobby.example', { 'More pages': '20' });
        await shown('.figures dd >> nth=0').toBe('10');
        await shown('.figures dd >> nth=2').toBe('3');
        await shown('.heading .chip').toBe('Finished');
        await shown('.listing tbody').toMatch(/sailing[^]*Unlike any class/);
        await page.getByLabel('Class', { exact: true }).selectOption({ label: 'On topic' });
        await eventually(() => page.locator('.listing tbody tr').count()).toBe(3);
        await go('crawls/pages');
        await shown('.listing tbody').toContain('sailing');
        await shown('.listing tbody').not.toContain('Not about lodging');

        await go('training/Hobbies');
        await press(page, 'Delete');
        await shown('dialog').toMatch(/will be stopped[^]*hobby.example/);
        await press(page, 'Cancel');
        await go('crawls');
        await press(page, /^Stop/);
        await shown('dialog').toContain('end its schedule?');
        await press(page.getByRole('dialog'), 'Stop');
        await shown().toContain('Stopped');
        await shown().not.toContain('Repeats');
      });

      it('shows each site’s own crawl in the popup', async () => {
        const { browser, companion } = stage;
        await companion.call('settings/update', { delayMs: 5000 });
        const first = await browser.open('http://long.example/0');
        await browser.background.crawlFromTab(await browser.tabIdOf(first), {});
        await browser.background.crawlFromTab(
          await browser.tabIdOf(await browser.open(stage.town.urls.board)),
          {},
        );
        const popup = await browser.openPopup(first);
        await eventually(() => popup.innerText('main')).toMatch(
          /Crawling from long.example[^]*Crawling from yukishiro/,
        );
        await press(popup, 'Stop');
        const states = async () => (await companion.call('crawls/list', {})).crawls.map(({ state }) => state);
        await eventually(states).toEqual(['running', 'stopped']);
      });

      it('collects a region by area code with a file, and credits OpenStreetMap', async () => {
        await go('directory');
        await submitDialog(page, 'Collect a region', {
          'Area codes': '0136',
          Country: 'JP',
          OpenStreetMap: true,
          'Files to start from': fileOf('inns.csv', INNS),
        });
        await shown('.card .chip').toBe('Finished');
        await shown().toMatch(/OpenStreetMap: 1 found/);
        await press(page, /^Show entries/);
        await shown('.listing').toContain('Hotel Kiri');
        expect(
          await page.getByRole('link', { name: '© OpenStreetMap contributors' }).getAttribute('href'),
        ).toBe('https://www.openstreetmap.org/copyright');
      });

      it('collects from a file alone by the columns chosen in its preview, and shows its entries', async () => {
        await go('directory');
        await press(page, 'Collect a region');
        const list = 'Name,Sign,Phone\nHQ Ltd,Heron Quay Hotel,+441539555071\n';
        await page.getByLabel('Files to start from').setInputFiles(fileOf('far.csv', list));
        await page.getByLabel('What “Sign” is taken as').selectOption('alias');
        await shown('.file-preview').toContain('A list of 1 row');
        await page.locator('dialog .form-foot button').first().click();
        await shown('.card .chip').toBe('Finished');
        await press(page, /^Show entries/);
        await page.getByRole('link', { name: 'HQ Ltd' }).click();
        await shown('.facts').toContain('Heron Quay Hotel');
      });

      it('trains a model from a file, tries it and evaluates it', async () => {
        await go('training');
        await submitDialog(page, 'New model', { Name: 'My/hobbies 100%', 'Start with': 'paper' });
        await shown('h1').toBe('My/hobbies 100%');
        await submitDialog(page, 'Train from files', {
          Files: fileOf('topics.jsonl', toJsonLines(topicRows(10))),
        });
        await shown('.heading .lead').toContain('30 labels');
        await page.getByLabel('A web address, or some text').fill('The violin and the piano at the concert');
        await press(page, 'Classify');
        await shown('.bars li >> nth=0').toMatch(/^music/);
        await follow('Evaluation');
        await press(page, 'Evaluate');
        await shown('.matrix .right').toBe('10\n10\n10');
        expect(await page.getByText('The model has changed').count()).toBe(0);
        await stage.companion.call('models/delete-class', { model: 'My/hobbies 100%', className: 'music' });
        await shown().toContain('The model has changed since these scores');
      });

      it('edits a keyword, a tag and the word types', async () => {
        await trainHobbies(stage);
        await go('training/Hobbies');
        await follow('Keywords');
        await page.getByLabel('Search').fill('violin');
        await shown('.listing tbody .main').toMatch(/^violin\s*$/);
        await submitDialog(page, 'Edit: violin (music)', { Count: '77' });
        await shown('.listing tbody').toMatch(/Edited by you\s+music\s+77/);
        await follow('Tags and words');
        await page.getByLabel('Shortest root').fill('9');
        await press(page, 'The published method’s settings');
        await eventually(() => page.getByLabel('Shortest root').inputValue()).toBe('3');
        await press(page, 'Remove: Tag 2');
        await press(page, 'Add a tag');
        await page.getByLabel('Tag 5', { exact: true }).fill('.lede');
        await page.getByLabel('Verbs').check();
        await press(page, 'Save');
        const saved = async () =>
          (await stage.companion.call('models/list', {})).models.find(({ builtIn }) => !builtIn)!.settings;
        await eventually(saved).toMatchObject({ wordTypes: ['noun', 'verb'] });
        const settings = await saved();
        expect(settings.tags.map(({ selector, weight }) => `${selector} ${weight}`)).toEqual([
          'title 20',
          'h1 8',
          'h2 4',
          'h3 3',
          '.lede 2',
        ]);
      });

      it('exports a model, deletes it and imports it again', async () => {
        await trainHobbies(stage);
        await go('training/Hobbies');
        const text = await downloadOf(page, () => submitDialog(page, 'Export'));
        await submitDialog(page, 'Delete');
        await shown().toContain('No topic models yet');
        await submitDialog(page, 'Import', { File: fileOf('model.json', text), Name: 'Again' });
        await shown('.heading').toMatch(/Again\s+30 labels/);
      });

      it('says of a model without labels that it was imported', async () => {
        await trainHobbies(stage);
        const { text } = await stage.companion.call('models/export', { model: 'Hobbies', withLabels: false });
        await stage.companion.call('models/import', { text, model: 'Bare' });
        await go('training/Bare/labels');
        await shown().toContain('imported without its labels');
      });

      it('saves settings, tests the sources, and deletes everything', async () => {
        await stage.companion.call('models/label', {
          model: 'lodging',
          url: stage.town.urls.list,
          className: 'list',
        });
        await stage.companion.call('crawls/start', { url: 'http://hotel-kiri.example/' });
        await eventually(() => stage.companion.call('pages/list', {})).not.toMatchObject({ total: 0 });
        await stage.browser.background.syncNow();
        await go('settings');
        await shown('.figures').toMatch(/Labels\s+1/);
        await page.getByLabel('Requests at once').fill('3');
        await page.keyboard.press('Enter');
        await eventually(() => stage.companion.call('settings/get', {})).toMatchObject({ concurrency: 3 });
        await page.getByLabel('Ask SearXNG').check();
        await page.getByLabel('Address of SearXNG').fill('http://search.example/');
        await page.keyboard.press('Enter');
        await eventually(() => stage.companion.call('settings/get', {})).toMatchObject({
          searxngUrl: 'http://search.example/',
          wikidataUrl: null,
        });
        await press(page, 'Test the saved sources');
        await shown('.source').toMatch(/It answers[^]*404/);

        await submitDialog(page, 'Delete everything', {
          'Also delete in the companion and in every paired browser': true,
        });
        await shown('.toast').toContain('in the companion was deleted');
        await shown('.figures').toMatch(/Directory entries\s+0\s+Labels\s+0/);
        expect((await stage.companion.call('pages/list', {})).total).toBe(0);
      });
    });

    // These share one crawl, so each undoes what another could see.
    describe('with the town collected', () => {
      beforeAll(async () => {
        await reset();
        await fillDirectory(stage, INNS);
        await stage.browser.background.syncNow();
      });

      it('draws who links to which candidate', async () => {
        await go('directory');
        await follow('Hotel Shirakaba');
        await shown('.candidates .own').toContain('hotel-shirakaba.localhost');
        await shown('.candidates').toMatch(/shirakaba-hotel-yukishiro.*\s+Copy/);
        const voices = await page.locator('.voices li').allTextContents();
        expect(voices).toContainEqual(expect.stringMatching(/^OpenStreetMap.*points to hotel-shirakaba/));
        expect(voices).toContainEqual(expect.stringMatching(/^yukishiro-kanko.*points to hotel-shirakaba/));
        expect(await page.locator('.lines path').count()).toBeGreaterThanOrEqual(voices.length);
        await shown(':focus').toBe('Hotel Shirakaba');
      });

      it('sends a correction to the companion, and undoes it from the keyboard', async () => {
        await go('directory');
        await follow('Hotel Shirakaba');
        const names = async () =>
          (await stage.companion.call('directory/list', { status: 'corrected' })).establishments.map(
            ({ name }) => name,
          );
        await submitDialog(page, 'Correct', { Name: 'Shirakaba Inn' });
        await shown('.facts').toContain('Corrected by you');
        await eventually(names).toEqual(['Shirakaba Inn']);
        await page.keyboard.press('Control+z');
        await shown('h1').toBe('Hotel Shirakaba');
        await eventually(names).toEqual([]);
      });

      it("asks before taking a portal's page, finds a hidden entry again, and says when a withdrawal waits", async () => {
        const { background } = stage.browser;
        await go('directory');
        await follow('Hotel Shirakaba');
        const dialog = await submitDialog(page, 'Correct', {
          'Official site': 'ｗｗｗ．ｂｏｏｋｉｎｇ．ｃｏｍ／ｈ',
        });
        await shown('dialog').toContain('http://www.booking.com/h is known to be a third party');
        await press(dialog, 'Cancel');
        await submitDialog(page, 'Correct', { Address: '1 Birch Lane' });
        await shown('.facts').toContain('1 Birch Lane');
        await press(page, 'Hide');
        await shown('.entry-status').toContain('Hidden');
        await background.syncNow();
        await follow('Directory');
        await page.getByLabel('Status').selectOption({ label: 'Hidden (1)' });
        await follow('Hotel Shirakaba');
        await press(page, 'Show again');
        await shown('.entry-status').toContain('Corrected by you');
        await background.syncNow();
        await background.unpair();
        await press(page, 'Withdraw my corrections');
        await shown('body').toContain('when this browser next reaches the companion');
        await background.pair(stage.companion.pairingCode());
        await shown('.entry-status').not.toContain('Corrected by you');
      });

      it('rechecks an entry, and shows what changed', async () => {
        await go('directory');
        await follow('Hotel Kiri');
        innIsOpen = false;
        await press(page, 'Recheck');
        await shown('.toast').toContain('1 changed');
        await shown().toContain('What rechecks found');
      });

      it('reconciles a member list, and follows it where it differs', async () => {
        await go('directory/members');
        await page.getByLabel('File').setInputFiles(fileOf('members.csv', MEMBER_LIST));
        await page.getByLabel('Country').selectOption('JP');
        await press(page, 'Compare');
        await shown('.listing .chip').toBe('Found\nDiffers\nMissing');
        expect(await downloadOf(page, () => press(page, 'Save the report'))).toContain(
          '4,missing,Pension Hayate',
        );
        await press(page, /^Follow the list/);
        await shown('.listing .chip').toBe('Found\nFound\nMissing');
        await press(page, 'Undo');
        await shown('.listing .chip').toBe('Found\nDiffers\nMissing');
        await page.getByLabel('File').setInputFiles(fileOf('list.pdf', '%PDF-1.7'));
        await shown('.file-preview').toContain('formatted document');
        await shown('.listing .chip').toBe('');
      });

      it('makes a profile, and proposes words', async () => {
        await go('directory/profiles');
        await press(page, 'New profile');
        await page.getByLabel('Name', { exact: true }).fill('dentist');
        await page.getByRole('textbox', { name: 'What it calls itself' }).fill('dentist, dental clinic');
        await press(page, 'Save');
        await shown('.card').toContain('Your own');
        const { profiles } = await stage.companion.call('profiles/list', {});
        expect(profiles.at(-1)?.profile.words.en?.title).toEqual(['dentist', 'dental clinic']);
        const text = await downloadOf(page, () => press(page, 'Export: dentist'));
        await submitDialog(page, 'Import a profile', { File: fileOf('dentist.json', text), Name: 'clinic' });
        await shown('.card h2').toContain('clinic');
        await press(page, 'Propose words: Lodgings');
        await shown('dialog').toMatch(/[1-9]\d* sites of this kind/);
        await press(page, 'Cancel');
      });

      it('labels a page from the queue, and removes the label with undo', async () => {
        const labels = async () => (await stage.companion.call('models/labels', { model: 'lodging' })).labels;
        await go('training/lodging/queue');
        const url = await page.locator('.suggestion a').first().getAttribute('href');
        await page.getByRole('button', { name: 'List of lodgings' }).first().click();
        await eventually(labels).toMatchObject([{ url, className: 'list' }]);
        await eventually(() => page.locator('.suggestion a').first().getAttribute('href')).not.toBe(url);
        // The second half of a double click, on the row that has moved under the pointer.
        await page.mouse.down({ clickCount: 2 });
        await page.mouse.up({ clickCount: 2 });
        await settle();
        expect(await labels()).toHaveLength(1);
        await follow('Labels');
        await press(page, /^Remove/);
        await shown().toContain('No labels yet');
        await press(page, 'Undo');
        await eventually(labels).toHaveLength(1);
        await press(page, /^Remove/);
        await eventually(labels).toEqual([]);
      });
    });
  },
);
