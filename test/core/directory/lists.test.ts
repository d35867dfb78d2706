import { describe, expect, it } from 'vitest';
import { listedLodgings, MOST_LISTED } from '../../../core/directory/lists/listed-lodgings.ts';
import { matchListed } from '../../../core/directory/lists/match-listed.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import type { Establishment } from '../../../core/protocol/establishment.ts';
import { analysePage } from '../../../core/verdict/analysis/analyse-page.ts';
import { entryNamed, storeOf } from '../../support/entries.ts';
import { html, jsonLd } from '../verdict/specimens.ts';

const NAMES = ['Hotel Larchwood Terrace', 'Quillon House', 'The Marrowby Inn', 'Tarnside Guest House'];
const each = (card: (name: string, at: number) => string, names = NAMES) => names.map(card).join('');
const see = (body: string, title = 'Results') =>
  analysePage(pageFromHtml(html(title, body), 'https://portal.example/results'), lodgingProfile);
const namesOn = (body: string) => listedLodgings(see(body)).map(({ name }) => name);

const result = (name: string, at: number) =>
  `<div><h3><a href="/hotel/gb/${at}.html?from=title"><div>${name}</div><div>Opens in new window</div></a></h3>
   <p><a href="/hotel/gb/${at}.html?map=1">Show on map</a></p><p>Scored 8.${at}</p></div>`;
const FILTERS = `<h2>Filter by</h2><h3>Brands</h3><ul><li>Mercure</li><li>Holiday Inn</li></ul>
  ${each((town) => `<p><a href="/city/gb/${town}.html">${town} Hotels</a></p><p>1,200</p>`, ['Leeds', 'Bath', 'York'])}`;

describe('reading a list', () => {
  it.each<[string, string]>([
    ['headed results among filters', FILTERS + each(result)],
    [
      'links that hold a whole card, with stickers',
      each(
        (name, at) =>
          `<a href="/${1000 + at}/"><p>${at + 1}</p><p>Deal of the week</p><p>★Sale★ ${name}</p><p>£1${at}0</p></a>`,
      ),
    ],
    ['structured data', jsonLd({ '@graph': NAMES.map((name) => ({ '@type': 'Hotel', name })) })],
    [
      'a guide’s headings',
      `<h2>Our picks</h2>${each((name, at) => `<h3>${at + 1}. ${name}</h3><p>We liked it.</p>`)}
       <h2>Before you go</h2><h3>Weather</h3><p>Wet.</p><h3>Money</h3><p>Cards.</p>`,
    ],
    ['boxes with no link', each((name) => `<li><p>${name}</p><p>Very good</p><p>See details</p></li>`)],
    [
      'a table with phones',
      `<h1>Places to stay</h1><table>${each((name, at) => `<tr><td>${name}</td><td>+44 17687 7230${at}</td></tr>`)}</table>`,
    ],
  ])('finds the lodgings in %s', (_, body) => expect(namesOn(body)).toEqual(NAMES));

  it('finds none on a front page of towns', () => expect(namesOn(FILTERS)).toEqual([]));

  it('names a lodging once, and stops at the limit', () => {
    expect(namesOn(each(result) + each(result))).toEqual(NAMES);
    const many = Array.from({ length: MOST_LISTED + 50 }, (_, at) => `Hotel Larch ${at}`);
    expect(namesOn(each(result, many))).toHaveLength(MOST_LISTED);
  });
});

describe('finding their entries', () => {
  const [LAKES, COAST] = [
    { lat: 54.6, lon: -3.13 },
    { lat: 50.2, lon: -5.48 },
  ];
  async function idsFor(body: string, entries: Establishment[], title?: string) {
    const seen = see(body, title);
    return (await matchListed(listedLodgings(seen), seen, storeOf(entries))).map(
      (entry) => entry?.id ?? null,
    );
  }

  it('takes a name alone only where the page names the town', async () => {
    const entries = [
      entryNamed(NAMES[0]!, { id: 'lakes', address: '4 Lake Road, Keswick', position: LAKES }),
      entryNamed(NAMES[0]!, { id: 'coast', address: '9 Fore Street, Hayle', position: COAST }),
    ];
    expect((await idsFor(each(result), entries, 'Hotels in Hayle'))[0]).toBe('coast');
    expect((await idsFor(each(result), entries.slice(0, 1), 'Hotels in Hayle'))[0]).toBeNull();
  });

  it('or where the list’s other lodgings lie', async () => {
    const inLakes = NAMES.slice(0, 3).map((name) => entryNamed(name, { position: LAKES }));
    const faraway = entryNamed(NAMES[3]!, { position: COAST });
    expect(await idsFor(each(result), [...inLakes, faraway])).toEqual([...NAMES.slice(0, 3), null]);
  });

  it('sees through what a portal adds, and leaves out twins and hidden entries', async () => {
    const address = '4 Lake Road, Keswick';
    const names = ['Hotel Larchwood Keswick - Lakeside', 'The Marrowby Inn', 'Tarnside Guest House'];
    const entries = [
      entryNamed('Hotel Larchwood', { address }),
      entryNamed(names[1]!, { id: 'one', address }),
      entryNamed(names[1]!, { id: 'two', address: '80 Main Street, Keswick' }),
      entryNamed(names[2]!, { address, correction: { hidden: true } }),
    ];
    expect(await idsFor(each(result, names), entries, 'Hotels in Keswick')).toEqual([
      'Hotel Larchwood',
      null,
      null,
    ]);
  });
});
