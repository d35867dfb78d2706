import { expect, test } from 'vitest';
import { entryFor } from '../../../companion/crawl/frontier/entries.ts';
import { Frontier } from '../../../companion/crawl/frontier/frontier.ts';
import { readCrawl } from '../../../companion/crawl/records.ts';
import { openRun } from '../../../companion/crawl/state/run-state.ts';
import { storedSummary } from '../../../companion/directory/known.ts';
import { linking, numbered, useCrawler } from '../../support/crawl.ts';

const A = 'http://a.example';
const discovery = { depth: 1, priority: 0, clues: null, allowPrivate: false };

test('of the links that are stored together, the frontier tells the new from the known', async () => {
  const { db, create } = await useCrawler({});
  const frontier = new Frontier(db, create(A));
  const urls = numbered(150, (n) => `${A}/${n}`);
  const add = (some: string[]) => [...frontier.add(some.map((url) => entryFor(new URL(url), discovery)))];
  const known = urls.filter((_, at) => at % 3 === 0);
  expect(add(known)).toEqual(known);
  expect(add([...urls, ...urls])).toEqual(urls.filter((url) => !known.includes(url)));
  expect(add(urls)).toEqual([]);
});

test("a link that was already known uses none of its pattern's budget", async () => {
  const { db, create } = await useCrawler({});
  const urls = numbered(210, (n) => `${A}/${n}`);
  const { linkFilter, counts } = openRun(
    db,
    readCrawl(db, create(urls.slice(0, 150), { patternBudget: 200 })),
  );
  linkFilter.together(() => {
    for (const url of urls) linkFilter.admit(url, { ...discovery, key: url });
  });
  expect([counts.waiting, counts.skips]).toEqual([200, { trap: 10 }]);
});

test('a domain is handed to the directory once, when none of its hosts has more to fetch', async () => {
  const { db, create } = await useCrawler({});
  const { hosts, frontier, openDomains } = openRun(db, readCrawl(db, create([A, 'http://m.a.example'])));
  const fetchNext = () => {
    const host = hosts.edit(hosts.next(0)!.name);
    frontier.mark(host.head!, 'stored');
    host.head = undefined;
    hosts.nextDueAt(0);
    return [...openDomains.takeDrained()];
  };
  const notePages = () => {
    for (const host of ['a.example', 'm.a.example']) openDomains.notePage({ host, url: `http://${host}/` });
  };
  notePages();
  expect([fetchNext(), fetchNext()]).toEqual([[], ['a.example']]);
  notePages();
  expect([...openDomains.takeDrained()]).toEqual([]);
});

test('an inner page that fails the gate leaves a short summary, and is still known as a duplicate', async () => {
  const prose = '<p>The council met on Monday to discuss the budget for roads and bridges.'.repeat(40);
  const minutes = `<title>Minutes</title>${prose}<a href="http://b.example/">Roads</a>`;
  const { db, crawl } = await useCrawler({
    '/': linking('/minutes', '/again'),
    '/minutes': minutes,
    '/again': minutes,
  });
  expect(await crawl(A, { scope: 'site' })).toMatchObject({ pages: 3, duplicates: 1 });
  expect(storedSummary(db, `${A}/minutes`, 'lodging')).toMatchObject({ tier: 2, links: [], fingerprint: [] });
});
