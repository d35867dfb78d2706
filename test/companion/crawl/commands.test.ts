import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readCrawl } from '../../../companion/crawl/records.ts';
import { stopCompanion } from '../../../companion/daemon/client.ts';
import { archivedPages } from '../../../companion/inputs/warc.ts';
import { jsonLines, noren } from '../../support/cli.ts';
import { linking, numbered, plainText, useCrawler } from '../../support/crawl.ts';
import type { Handler, Pages } from '../../support/web.ts';

const A = 'http://a.example';
const BREADTH_FIRST = ['--strategy', 'breadth-first', '--delay', '0'];

async function useCommands(pages: Pages | Handler) {
  const crawler = await useCrawler(pages);
  const { home, web } = crawler;
  return { ...crawler, cli: (...args: string[]) => noren(args, { home, cwd: home, env: web.env }) };
}

describe('crawl', () => {
  test('takes typed seeds and a seed file, names the bad ones, and goes on', async () => {
    const { home, cli } = await useCommands({ '/': linking('/gone'), '/a': linking() });
    writeFileSync(join(home, 'seeds.txt'), '\ufeff# notes\r\nb.example:8080/a\r\nsee leaflet\r\n\r\n');
    const { code, stdout, stderr } = await cli(
      'crawl',
      'a.example',
      `${A}/dead`,
      '--seeds',
      'seeds.txt',
      ...BREADTH_FIRST,
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(/done.*2 pages[^]*not-found 2/);
    expect(stderr).toMatch(/line 3[^]*dead: the server answered 404/);
    const listed = jsonLines((await cli('pages', '--json')).stdout);
    expect(listed.map(({ url }) => url).sort()).toEqual([`${A}/`, 'http://b.example:8080/a']);
    expect((await cli('crawls')).stdout).toMatch(/1 +done +2/);
    expect((await cli('crawls', 'problems', '1')).stdout).toContain(`not-found\t${A}/gone`);
  });

  test.each([
    [[], /give a URL/],
    [['see leaflet'], /not a web address/],
    [[`${A}/missing`], /no seed gave a page.*404/],
    [['http://barred.example'], /robots.txt bars it/],
    [['http://down.example'], /robots.txt cannot be read.*503/],
    [[A, '--model', 'none'], /none/],
    [[A, '--focus', 'x'], /--model/],
    [[A, '--max-pages', '0'], /--max-pages/],
    [[A, '--max-bytes', 'lots'], /200MB/],
    [[A, '--country', 'XX'], /country/],
  ])('%j is one clear line and a failure', async (args, message) => {
    const { cli } = await useCommands({
      'http://barred.example/robots.txt': plainText('User-agent: *\nDisallow: /'),
      'http://down.example/robots.txt': { status: 503 },
    });
    const { code, stdout, stderr } = await cli('crawl', ...args, '--delay', '0');
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
  });

  test('with a model finds its class first, and with --learn teaches it', async () => {
    const texts = {
      sport: 'football match goal league striker coach',
      food: 'recipe oven butter flour simmer garlic',
    };
    const article = (label: keyof typeof texts, n: number) =>
      `<title>${texts[label]}</title><p>${texts[label]} ${n}`;
    const { home, db, cli } = await useCommands(({ path }) => {
      const [, label, n] = path.split('/');
      if (label === 'sport' || label === 'food') return article(label, Number(n));
      return path === '/'
        ? linking(...numbered(20, (n) => `/food/${n}`), ...numbered(20, (n) => `/sport/${n}`))
        : undefined;
    });
    const lines = (['sport', 'food'] as const).flatMap((label) =>
      numbered(30, (n) =>
        JSON.stringify({ label, url: `http://t.example/${label}/${n}`, html: article(label, 100 + n) }),
      ),
    );
    writeFileSync(join(home, 'train.jsonl'), lines.join('\n'));
    await cli('train', 'train.jsonl', '--model', 'topics');
    expect((await cli('crawl', A, '--model', 'topics', '--focus', 'golf')).stderr).toMatch(
      /no class "golf".*sport/,
    );
    const { stdout } = await cli(
      'crawl',
      A,
      '--model',
      'topics',
      '--focus',
      'sport',
      '--learn',
      '--max-pages',
      '15',
      '--delay',
      '0',
      '--json',
    );
    expect(JSON.parse(stdout).relevant).toBeGreaterThanOrEqual(12);
    expect(
      jsonLines((await cli('pages', '--json', '--class', 'sport')).stdout).length,
    ).toBeGreaterThanOrEqual(12);
    expect(db.all("SELECT 1 FROM self_taught WHERE class_name = 'sport'").length).toBeGreaterThanOrEqual(12);
  });

  test('--background hands the crawl to a companion that it starts', async () => {
    const { home, db, cli } = await useCommands({ '/': linking('/a'), '/a': linking() });
    onTestFinished(async () => void (await stopCompanion(home)));
    await cli('settings', 'overtureUrl=off', 'overpassUrl=off', 'wikidataUrl=off');
    expect((await cli('crawl', A, '--background', '--every', '2h', ...BREADTH_FIRST)).code).toBe(0);
    await vi.waitUntil(() => readCrawl(db, 1).state === 'done', 30_000);
    expect(readCrawl(db, 1)).toMatchObject({ pages: 2, nextRunAt: expect.any(Number) });
  });
});

test('pages exports inert CSV, JSON with the markup, and WARC with the very bytes', async () => {
  const body = Buffer.from('<meta charset="Shift_JIS"><title>=SUM(1) \x97\xb7\x8a\xd9</title>', 'latin1');
  const { home, crawl, cli } = await useCommands({
    '/': { body, headers: { 'set-cookie': 'id=1', link: ['<a>', '<b>'] } },
  });
  await crawl(A);
  expect((await cli('pages', '--format', 'csv')).stdout).toMatch(
    /^\ufeffurl,title.*\r\nhttp:\/\/a.example\/,'=SUM\(1\) 旅館,/,
  );
  await cli('pages', '--html', '-o', 'pages.jsonl');
  expect(JSON.parse(readFileSync(join(home, 'pages.jsonl'), 'utf8'))).toMatchObject({
    format: 1,
    html: expect.stringContaining('旅館'),
  });
  for (const file of ['pages.warc', 'pages.warc.gz']) {
    await cli('pages', '-o', file);
    const found = [];
    for await (const finding of archivedPages(join(home, file))) found.push(finding);
    expect(found).toMatchObject([{ page: { url: `${A}/`, body } }]);
  }
  expect(readFileSync(join(home, 'pages.warc'), 'latin1')).not.toContain('id=1');
  expect(await cli('pages', '-o', 'no/such.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Cannot write/),
  });
});
