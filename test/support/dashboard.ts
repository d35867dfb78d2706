import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { serveDemoTown } from '../../companion/demo/server.ts';
import { launchChromium } from './browser.ts';
import { scratchFolder } from './cli.ts';
import { startCompanion } from './companion.ts';
import { overpass } from './open-data.ts';
import { toJsonLines, topicRows } from './topics.ts';
import { serveWeb } from './web.ts';
import type { Answer, Handler } from './web.ts';

export const MEMBER_LIST = `Name,Phone,Website
Hotel Shirakaba,0136-22-0110,
Powder Fox Lodge,0136-23-0171,http://powder-fox.example/
Pension Hayate,0136-22-0199,
`;

export const fileOf = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** Chromium paired with a companion, the demo town, and an Overpass server that knows the town's hotel. */
export async function setUpDashboard(
  context: BrowserContextOptions = {},
  pages: Record<string, Answer | Handler> = {},
) {
  const town = await serveDemoTown(0);
  const tags = {
    tourism: 'hotel',
    name: 'Hotel Shirakaba',
    phone: '+81 136 22 0110',
    website: town.urls.official,
  };
  const web = await serveWeb({
    '/api/interpreter': overpass([{ id: 1, lat: 42.86, lon: 140.7, tags }]),
    ...pages,
  });
  const home = scratchFolder();
  const direct = 'localhost,.localhost,127.0.0.1';
  const companion = await startCompanion({ home, env: { ...web.env, NO_PROXY: direct, no_proxy: direct } });
  await companion.call('settings/update', { delayMs: 0, overpassUrl: `${web.origin}/api/interpreter` });
  const browser = await launchChromium({ webPort: web.port, context });
  await browser.background.pair(companion.pairingCode());
  return {
    town,
    web,
    home,
    companion,
    browser,
    open: (place: string) => browser.open(browser.extensionUrl(`dashboard.html#${place}`)),
    close: () => Promise.all([browser.close(), companion.stop(), town.close(), web.close()]),
  };
}

export type Stage = Awaited<ReturnType<typeof setUpDashboard>>;

async function until(isDone: () => Promise<boolean>) {
  while (!(await isDone())) await new Promise((resolve) => setTimeout(resolve, 50));
}

const upload = (name: string, text: string) => ({ name, base64: Buffer.from(text).toString('base64') });

/** Crawls the town and collects its region, also from a CSV file if one is given. */
export async function fillDirectory({ town, companion: { call } }: Stage, csv?: string) {
  const seeds = [town.urls.blog, town.urls.copy, town.urls.portal, `${town.urls.board}moved.html`];
  const { crawl } = await call('crawls/start', { url: town.urls.board, seeds });
  await until(async () => (await call('crawls/get', crawl)).crawl.state !== 'running');
  const named = csv ? { files: [upload('inns.csv', csv)], sources: { overpass: true as const } } : {};
  await call('collections/start', { country: 'JP', areaCodes: ['0136'], ...named });
  await until(async () => (await call('collections/list', {})).collections[0]?.state !== 'running');
}

export async function trainHobbies({ companion: { call } }: Stage, rows = topicRows(10)) {
  await call('models/create', { model: 'Hobbies', preset: 'paper' });
  await call('models/train', { model: 'Hobbies', files: [upload('topics.jsonl', toJsonLines(rows))] });
  await until(async () => (await call('models/training', { model: 'Hobbies' }))?.state !== 'running');
}

/** Gives every screen something to show: a crawl, a collection, labels and a topic model. */
export async function fillDashboard(stage: Stage) {
  const {
    town,
    companion: { call },
    browser,
  } = stage;
  await fillDirectory(stage);
  // A few texts under the wrong label give the confusion matrix something off its diagonal.
  const rows = topicRows(24).map((row, at) => ({
    ...row,
    title: row.text,
    label: at % 17 === 3 ? 'sailing' : row.label,
  }));
  await trainHobbies(stage, rows);
  await call('models/label', { model: 'lodging', url: town.urls.japanese, className: 'official' });
  await call('models/label', { model: 'lodging', url: town.urls.list, className: 'list' });
  await browser.background.syncNow();
}

export interface Stop {
  place: string;
  /** A selector that matches once the screen has its data. */
  ready: string;
  prepare?(page: Page): Promise<unknown>;
}

const opening = (selector: string) => (page: Page) => page.locator(selector).first().click();

async function compareMembers(page: Page) {
  await page.setInputFiles('[type=file]', fileOf('members.csv', MEMBER_LIST));
  await page.selectOption('[name=country]', 'JP');
  await page.click('form .primary');
}

async function unfoldDialog(page: Page) {
  await page.click('.heading .primary');
  await page.click('dialog summary');
}

/** Every screen of a filled dashboard. The selectors hold in any language. */
export const TOUR: Record<string, Stop> = {
  destinations: { place: 'destinations', ready: '.empty' },
  crawls: { place: 'crawls', ready: '.figures' },
  crawl: { place: 'crawls/1', ready: '.listing .verdict-mark' },
  'new-crawl': { place: 'crawls', prepare: unfoldDialog, ready: 'dialog [name=hosts]' },
  entries: { place: 'directory', ready: '.credits' },
  entry: { place: 'directory', prepare: opening('.main a:text("Shirakaba")'), ready: '.evidence' },
  collections: { place: 'directory/collect', ready: '.figures' },
  'new-collection': {
    place: 'directory',
    prepare: opening('.heading .primary'),
    ready: 'dialog :checked[name=sources]',
  },
  members: { place: 'directory/members', prepare: compareMembers, ready: '.listing' },
  profiles: { place: 'directory/profiles', ready: '.card' },
  profile: { place: 'directory/profiles', prepare: opening('.card button'), ready: 'dialog' },
  models: { place: 'training', ready: '.bars' },
  classes: { place: 'training/Hobbies', ready: '.listing' },
  labels: { place: 'training/lodging/labels', ready: '.listing' },
  queue: { place: 'training/lodging/queue', ready: '.suggestion' },
  evaluation: { place: 'training/Hobbies/evaluation', prepare: opening('form .primary'), ready: '.matrix' },
  keywords: { place: 'training/Hobbies/keywords', ready: '.listing' },
  features: { place: 'training/Hobbies/features', ready: '.tags' },
  settings: { place: 'settings', ready: '[name=searxng]' },
};

export async function visit(stage: Stage, { place, prepare, ready }: Stop) {
  const page = await stage.open(place);
  await prepare?.(page);
  await page.locator(ready).first().waitFor();
  return page;
}

export const press = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).first().click();

/** Opens a dialog, fills fields by label, and submits it. */
export async function submitDialog(
  page: Page,
  opener: string,
  fields: Record<string, string | ReturnType<typeof fileOf> | true> = {},
) {
  await press(page, opener);
  const dialog = page.getByRole('dialog');
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (value === true) await field.check();
    else if (typeof value === 'object') await field.setInputFiles(value);
    else if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(value);
    else await field.fill(value);
  }
  await dialog.locator('.form-foot button').first().click();
  return dialog;
}

export async function downloadOf(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return readFileSync(await download.path(), 'utf8');
}
