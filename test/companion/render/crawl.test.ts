import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { crawlProblems } from '../../../companion/crawl/records.ts';
import { storedPage } from '../../../companion/pages/read.ts';
import { isProcessAlive } from '../../../companion/processes.ts';
import { updateSettings } from '../../../companion/store/meta.ts';
import { findBrowser, lacksBrowser } from '../../support/browser-programs.ts';
import { jsonLines, noren, scratchFolder, startNoren } from '../../support/cli.ts';
import { gapsBetween, linking, plainText, useCrawler, useWeb } from '../../support/crawl.ts';
import { json, type Answer, type Handler, type WebRequest } from '../../support/web.ts';
import { APP, INN, INN_MARKUP, PHONE, running, script, shell, show } from './sites.ts';

const HOME = json({ title: 'Heron Quay Hotel', markup: INN_MARKUP });
const site = (): Record<string, Answer | Handler> => ({
  '/': ({ headers }) =>
    headers['if-none-match'] ? { status: 304 } : { headers: { etag: '"1"' }, body: shell() },
  '/rooms': shell(),
  '/app.js': APP,
  '/api/': HOME,
  '/api/rooms': json({ title: 'Rooms', markup: '<p>Twelve rooms by the lake, each with a bath.</p>' }),
});
const at = (host: string, requests: WebRequest[]) => requests.filter((request) => request.host === host);

test.each([
  ['never', 0],
  ['auto', 1],
] as const)('a crawl of the first release follows the setting render=%s', async (render, browsersSought) => {
  const { create, run, db, notices } = await useCrawler(site());
  vi.stubEnv('NOREN_CHROMIUM', join(scratchFolder(), 'missing'));
  const id = create(INN);
  db.run("UPDATE crawls SET settings = json_remove(settings, '$.render')");
  updateSettings(db, { render });
  await run(id);
  expect(notices.filter((text) => text.includes('names no browser'))).toHaveLength(browsersSought);
});

test('with no browser a crawl says so once and goes on, and small pages ask for none', async () => {
  const small = `${linking('/rooms')}<script>count()</script>`;
  const { crawl, notices, stored } = await useCrawler({ ...site(), '/small': small, '/tiny': '<p>Hi' });
  vi.stubEnv('NOREN_CHROMIUM', scratchFolder());
  await crawl([`${INN}small`, `${INN}tiny`], { maxDepth: 0 });
  expect(notices).toEqual([]);
  await crawl([INN, `${INN}small`]);
  await crawl(INN);
  expect(notices.filter((text) => text.includes('NOREN_CHROMIUM names no browser'))).toHaveLength(1);
  expect(stored()).toHaveLength(4);
});

describe.skipIf(lacksBrowser('chromium', 'rendering'))('sites that scripts build', () => {
  test('are crawled with every gap kept, also at a host that the crawl itself is asking', async () => {
    const others = ['1', '2', '3', '4', '5', '6', '7', '8'].map((name) => `/${name}`);
    const { crawl, db, web, asked } = await useCrawler({
      ...site(),
      [INN]: shell('<script src="http://cdn.example/lib.js"></script><script src="/app.js"></script>'),
      'http://cdn.example/robots.txt': plainText('User-agent: *\nCrawl-delay: 0.25'),
      'http://cdn.example/': linking(...others),
      '/lib.js': script(''),
    });
    await crawl([INN, 'http://cdn.example/'], { delayMs: 100 });
    expect(storedPage(db, INN)).toMatchObject({ verdict: 'official', name: 'Heron Quay Hotel' });
    expect(storedPage(db, `${INN}rooms`)?.html()).toContain('<p>Twelve rooms');
    expect(Math.min(...gapsBetween(at('heronquay.example', web.requests)))).toBeGreaterThanOrEqual(100);
    expect(Math.min(...gapsBetween(at('cdn.example', web.requests)))).toBeGreaterThanOrEqual(250);
    expect(
      asked()
        .filter((url) => url.endsWith('.js'))
        .sort(),
    ).toEqual(['http://cdn.example/lib.js', `${INN}app.js`]);
    expect(web.requests.filter(({ path }) => path === '/robots.txt')).toHaveLength(2);
  });

  test('follow their data behind an unchanged shell, and are not lost when it fails', async () => {
    const pages = site();
    const { crawl, db } = await useCrawler(pages);
    const again = async (render?: 'never') =>
      crawlProblems(db, (await crawl(INN, { maxDepth: 0, render })).id).problems;
    await again();
    pages['/api/'] = json({ title: 'Heron Quay Hotel', markup: `${INN_MARKUP}<p>New sauna</p>` });
    expect(await again()).toEqual([]);
    expect(await again('never')).toMatchObject([{ detail: 'it is empty until its scripts have run' }]);
    pages['/api/'] = { status: 500 };
    expect(await again()).toMatchObject([
      { cause: 'unreadable', detail: expect.stringMatching(/api.* 500/) },
    ]);
    const menu = linking('/rooms', '/dining', '/book', '/access-and-directions', '/offers-for-this-season');
    pages['/app.js'] = script(
      `fetch('/api/').then(() => { ${show(`${menu}<p>This part could not be loaded.</p>`)} })`,
    );
    expect(await again()).toMatchObject([{ cause: 'unreadable' }]);
    pages['/app.js'] = APP;
    pages['/api/'] = json({
      title: 'Just a moment...',
      markup: '<p>Verifying you are human. This may take a while.</p>',
    });
    expect(await again()).toMatchObject([{ detail: expect.stringContaining('a check for robots') }]);
    expect(storedPage(db, INN)?.html()).toContain('New sauna');
  });

  test('`always` adds to a page that has text, but never blanks it', async () => {
    const { crawl, db } = await useCrawler({
      '/adds': `${INN_MARKUP}${running(show('<p>New sauna</p>'))}`,
      '/blanks': `${INN_MARKUP}${running("document.body.innerHTML = '<script></' + 'script><p>Loading the page, which needs JavaScript'")}`,
    });
    await crawl([`${INN}adds`, `${INN}blanks`], { maxDepth: 0, render: 'always' });
    expect(storedPage(db, `${INN}adds`)?.html()).toContain('<div id="root"><p>New sauna');
    expect(storedPage(db, `${INN}blanks`)?.name).toBe('Heron Quay Hotel');
  });

  test('`check` renders an address, but no saved page', async () => {
    const web = await useWeb(site());
    const home = scratchFolder();
    const check = (...args: string[]) => noren(['check', ...args, '--json'], { home, env: web.env });
    writeFileSync(join(home, 'saved.html'), shell());
    expect(await check(join(home, 'saved.html'), '--url', INN, '--render', 'always')).toMatchObject({
      code: 0,
    });
    expect(web.requests).toEqual([]);
    expect(await check(INN, '--render', 'never')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('scripts'),
    });
    expect(jsonLines((await check(INN)).stdout)).toMatchObject([{ verdict: 'official', phones: [PHONE] }]);
  });

  test.skipIf(process.platform === 'win32')(
    'a killed crawl leaves no browser, and resumes as it was set',
    async () => {
      const pages = {
        ...site(),
        '/': `${INN_MARKUP}${shell()}`,
        '/api/': (() => new Promise(() => {})) as Answer | Handler,
      };
      const web = await useWeb(pages);
      const [home, temporary] = [scratchFolder(), scratchFolder()];
      const program = join(home, 'browser');
      writeFileSync(program, `#!/bin/sh\necho $$ > '${home}/pid'\nexec '${findBrowser('chromium')}' "$@"`, {
        mode: 0o755,
      });
      const options = { home, env: { ...web.env, TMPDIR: temporary, NOREN_CHROMIUM: program } };
      const { child, done } = startNoren(
        ['crawl', INN, '--render', 'always', '--delay', '0', '--max-depth', '0'],
        options,
      );
      await expect.poll(() => web.requests.at(-1)?.path, { timeout: 50_000 }).toBe('/api/');
      child.kill('SIGKILL');
      await done;
      await expect.poll(() => readdirSync(temporary), { timeout: 30_000 }).toEqual([]);
      expect(isProcessAlive(Number(readFileSync(join(home, 'pid'), 'utf8')))).toBe(false);

      pages['/api/'] = json({ title: 'Resumed', markup: '' });
      expect(await noren(['resume'], options)).toMatchObject({ code: 0 });
      expect(readdirSync(temporary)).toEqual([]);
      expect(jsonLines((await noren(['pages', '--json'], options)).stdout)).toMatchObject([
        { title: 'Resumed' },
      ]);
    },
  );
});
