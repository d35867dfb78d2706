import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createCollection } from '../../../companion/collect/records.ts';
import { planCollection } from '../../../companion/collect/common/plan.ts';
import { Steering } from '../../../companion/collect/steering/steering.ts';
import { homesOf } from '../../../companion/collect/steering/link-ranks.ts';
import { SERVICES } from '../../../core/protocol/services.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { summarisePage } from '../../../core/directory/summarise/summarise-page.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { judgePage } from '../../../core/verdict/page/judge.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { CollectRequestSchema } from '../../../core/protocol/collection.ts';
import { DEFAULT_SETTINGS } from '../../../core/protocol/settings.ts';
import * as v from 'valibot';
import { scratchFolder } from '../../support/cli.ts';
import { homePage, html, inns, link } from './village.ts';

vi.setConfig({ testTimeout: 30_000 });

/** The addresses that the steering visits on a web given as a function, with no network. */
function walk(seeds: string[], web: (url: string) => string | undefined) {
  const db = openDatabase(scratchFolder());
  const request = v.parse(CollectRequestSchema, { country: 'JP', areaCodes: ['0136'] });
  const id = createCollection(db, planCollection(request, {}, DEFAULT_SETTINGS));
  const steering = new Steering(db, id, { prefixes: ['+81136'], placeNames: [] }, lodgingProfile);
  const visited = new Set<string>();
  seeds.forEach((url) => steering.noteSeed(url));
  db.transaction(() => {
    for (
      let waiting = [...seeds];
      waiting.length > 0;
      waiting = steering.remainingLinks().map(({ url }) => url)
    ) {
      for (const url of waiting) {
        visited.add(url);
        const source = web(url);
        if (source === undefined || visited.size > 2000) continue;
        const page = pageFromHtml(source, url);
        const judgement = judgePage(page, { country: 'JP' });
        const summary = summarisePage(analysePage(page, lodgingProfile, 'JP'), judgement);
        const steps = steering.steer({ ...page, depth: seeds.includes(url) ? 0 : 1, judgement, summary });
        waiting.push(...steps.map((step) => step.url));
      }
    }
  });
  db.close();
  return [...visited];
}

const range = (count: number) => Array.from({ length: count }, (_, at) => at);
const numberIn = (url: string) => Number(/\d+$/.exec(url)?.[0] ?? 0);

test("reads a portal's regional list to its end, past its links to the rest of the country", () => {
  const elsewhere = (id: number) =>
    range(60)
      .map((at) => link(`/area/${id * 60 + at}`, `地域${at}のホテル`))
      .join('');
  const visited = walk(['http://portal.example/hotel/0'], (url) => {
    const id = numberIn(url);
    if (url.includes('/area/')) return html(`地域${id}のホテル一覧`, `客室 宿泊${elsewhere(id + 1)}`);
    if (url.includes('/hotel/')) {
      const contact = `<p>住所 北海道雪代町山田${id}-1</p><p>TEL 0136-22-${1000 + id}</p><p>客室 宿泊 朝食 口コミ</p>`;
      return html(
        `ホテル雪${id}の宿泊予約 | 旅ネット`,
        `${elsewhere(0)}${link('/list?p=0', '一覧へ戻る')}<h1>ホテル雪${id}</h1>${contact}`,
      );
    }
    if (!url.includes('/list')) return undefined;
    const rows = range(10).map(
      (at) => `<li>${link(`/hotel/${id * 10 + at}`, `ホテル雪${id * 10 + at}`)}</li>`,
    );
    return html(
      '雪代町のホテル一覧',
      `${elsewhere(0)}<ul>${rows.join('')}</ul>${id < 7 ? link(`?p=${id + 1}`, '次へ') : ''}`,
    );
  });
  expect(visited.filter((url) => url.includes('/hotel/'))).toHaveLength(80);
  expect(visited.filter((url) => url.includes('/area/')).length).toBeLessThan(60);
});

test('leaves a calendar whose every page has the local number', () => {
  const next = (url: string) => link(`/cal?m=${numberIn(url) + 1}`, '次へ');
  expect(walk([inns.indexed.url], (url) => homePage(inns.indexed) + next(url)).length).toBeLessThan(40);
});

test('goes round a ring of sites that link to a candidate, and no further', () => {
  const visited = walk([inns.indexed.url, 'http://farm.example/0'], (url) => {
    if (url === inns.indexed.url) return homePage(inns.indexed);
    const id = numberIn(url);
    return html(
      'Notes',
      (id < 5 ? link(inns.indexed.url, 'here') : '') +
        link(`http://farm${id + 1}.example/${id + 1}`, 'friend'),
    );
  });
  expect(visited.filter((url) => url.includes('farm'))).toHaveLength(6);
});

test('a public page does not lead to a private address', () => {
  const visited = walk(
    [inns.indexed.url],
    () => homePage(inns.indexed) + link('http://inn.localhost/', '公式'),
  );
  expect(visited).toContain(`${inns.indexed.url}access.html`);
  expect(visited.join()).not.toContain('localhost');
});

test("a customer's home is its own folder, not the provider's", () => {
  expect(homesOf('http://isp.example/~Inn/a/b.html', false)).toEqual(['http://isp.example/~Inn/']);
  expect(homesOf('http://host.example/inn/b.html', true)).toEqual([
    'http://host.example/',
    'http://host.example/inn/',
  ]);
});

test('every source is in the manual', () => {
  const manual = readFileSync('docs/collecting.md', 'utf8');
  for (const { name } of SERVICES) expect(manual).toContain(`--${name} [URL]`);
});
