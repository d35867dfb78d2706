import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { saveLabels } from '../../../companion/models/labels.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { html } from '../../core/verdict/specimens.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { serveWeb } from '../../support/web.ts';

const inn = html('ペンション雪うさぎ', '<h1>ペンション雪うさぎ</h1><p>TEL 0136-22-0142 FAX 0136-22-0143</p>');
const folder = scratchFolder();
const home = join(folder, 'home');
mkdirSync(join(folder, 'pages'));
writeFileSync(join(folder, 'pages', 'inn.html'), inn);

const web = await serveWeb({
  'http://inn.example/': '<meta http-equiv="refresh" content="0; URL=/top/">',
  'http://inn.example/top/': '<frameset><frame src="main.html"><frame src="http://ads.example/"></frameset>',
  'http://inn.example/top/main.html': inn,
});
afterAll(() => web.close());

test('a file is judged with no data folder, and none is made', async () => {
  const args = ['check', 'pages/inn.html', '--url', 'inn.example', '--json'];
  const [result] = jsonLines((await noren(args, { home, cwd: folder })).stdout);
  expect(result).toMatchObject({
    url: 'http://inn.example/',
    verdict: 'official',
    confirmed: false,
    name: 'ペンション雪うさぎ',
    phones: ['+81136220142'],
  });
  expect(result.reasons).toContain('This is the front page of a site about one place.');
  expect(existsSync(home)).toBe(false);
});

test("an address is read past a refresh, with the site's own frames", async () => {
  const { stdout } = await noren(['check', 'http://inn.example/'], { home, env: web.env });
  expect(stdout).toMatch(/Verdict +official site \(likely\)/);
  expect(stdout).toContain('+81136220142');
  expect(web.requests.map(({ host }) => host)).not.toContain('ads.example');
});

test('a batch stays in step with its input', async () => {
  const lines = [
    '\ufeff{"path": "inn.html", "url": "http://inn.example/"}',
    '{"path": ',
    '{"path": "absent.html", "url": "http://b.example/"}',
    '{"html": 7}',
    '{"html": ""}',
    JSON.stringify({
      html: '<title>Haberler</title><p>Bodrum/Muğla Tel: 0252 316 01 42</p>',
      url: 'http://haber.example/',
    }),
  ];
  writeFileSync(join(folder, 'pages', 'batch.jsonl'), lines.join('\r\n'));
  const { stdout, stderr, code } = await noren(['check', '--batch', 'pages/batch.jsonl', '--json'], {
    home,
    cwd: folder,
  });
  const results = jsonLines(stdout);
  expect(results.map(({ verdict }) => verdict)).toEqual(['official', null, null, null, 'other', 'other']);
  expect(results[2]).toMatchObject({
    url: 'http://b.example/',
    error: expect.stringContaining('absent.html'),
  });
  expect(results[5].phones).toEqual(['+902523160142']);
  expect(stderr.match(/line \d/g)).toEqual(['line 2', 'line 3', 'line 4']);
  expect(code).toBe(0);
});

test("the user's label wins", async () => {
  const labelled = scratchFolder();
  const url = 'http://inn.example/';
  const db = openDatabase(labelled);
  const label = {
    id: 'a',
    model: 'lodging',
    className: 'third-party',
    scope: 'page',
    url,
    title: '',
  } as const;
  saveLabels(db, [{ ...label, changedAt: 1, removed: false, page: pageFromHtml(inn, url) }]);
  db.close();
  const { stdout } = await noren(['check', '-', '--url', url, '--json'], { home: labelled, input: inn });
  expect(jsonLines(stdout)).toMatchObject([{ verdict: 'third-party', confirmed: true }]);
});

test('a site that only a record gives is called listed, not likely', async () => {
  const listed = scratchFolder();
  const file = join(listed, 'inns.csv');
  writeFileSync(file, 'Name,Phone,Website\nHotel Shirakaba,+81136220110,http://shirakaba.example/');
  await noren(['import', file], { home: listed });
  const input = html('Hotel Shirakaba', '<h1>Hotel Shirakaba</h1><p>Rooms. Tel +81 136 22 0110</p>');
  const args = ['check', '-', '--url', 'https://www.booking.com/hotel/jp/shirakaba.html'];
  const { stdout } = await noren(args, { home: listed, input });
  expect(stdout).toMatch(/Official site +http:\/\/shirakaba.example\/ \(listed, not checked\)/);
});

test.each([
  [['absent.html'], /Cannot read absent\.html/],
  [['http://inn.example/absent'], /Cannot read http:\/\/inn\.example\/absent: .*404/],
  [[], /Name a web address or a file/],
  [['pages/inn.html', '--url', 'see leaflet'], /not a web address/],
  [['pages/inn.html', '--country', 'XX'], /not a country/],
  [['--batch', 'absent.jsonl'], /Cannot read absent\.jsonl/],
])('check %j fails in one line', async (args, message) => {
  const { stdout, stderr, code } = await noren(['check', ...args], { home, cwd: folder, env: web.env });
  expect({ stdout, code, lines: stderr.trim().split('\n').length }).toEqual({
    stdout: '',
    code: 1,
    lines: 1,
  });
  expect(stderr).toMatch(message);
});
