import type { DemoPage, UrlOf } from './addresses.ts';
import { cards, facts, link, render, type Site } from './layout.ts';
import { englishAddress, japaneseAddress, lodgings, yen, type Lodging } from './lodgings.ts';
import { scenery } from './scenery.ts';

const score = ({ hue }: Lodging): string => (8 + (hue % 15) / 10).toFixed(1);

const others = (lodging: Lodging): Lodging[] =>
  lodgings.filter((other) => other !== lodging && other.home !== null).slice(0, 3);

/** Like the big portals, it prints no phone and never links to a lodging. */
export function worldPortal(urlOf: UrlOf): DemoPage[] {
  const home = urlOf('roomrook');
  const site: Site = {
    name: 'RoomRook',
    home,
    language: 'en',
    hue: 220,
    look: 'portal',
    menu: [
      ['Stays', '/'],
      ['List your property', '/#partners'],
      ['Sign in', '/#account'],
    ],
    footer:
      '<p>RoomRook compares hotels, hostels and holiday homes in 90 countries.</p><p>© RoomRook Ltd. All rights reserved.</p>',
  };
  const listed = lodgings.filter((lodging) => lodging.home !== null);
  const card = (lodging: Lodging): string =>
    `${scenery(lodging.hue)}<h3>${link(lodging.englishName, `/hotel/${lodging.id}`)}</h3><p><span class="score">${score(lodging)}</span> ${lodging.hue} reviews · from ${yen(lodging.price * 1.15)}</p>`;
  const detail = (lodging: Lodging): DemoPage => ({
    url: `${home}hotel/${lodging.id}`,
    html: render(site, {
      title: `${lodging.englishName}, Yukishiro – Prices and reviews | RoomRook`,
      structuredData: {
        '@type': 'Hotel',
        name: lodging.englishName,
        address: englishAddress(lodging),
        aggregateRating: {
          '@type': 'AggregateRating',
          ratingValue: score(lodging),
          bestRating: 10,
          reviewCount: lodging.hue,
        },
      },
      body: `<p class="quiet">Japan › Hokkaido › ${link('Hotels in Yukishiro', '/')}</p><h1>${lodging.englishName}</h1>
<p>${englishAddress(lodging)}</p>${scenery(lodging.hue)}
<p><span class="score">${score(lodging)}</span> Excellent · ${lodging.hue} verified guest reviews</p>
<p>This property offers free WiFi and private parking, 3 km from Yukishiro Station. Couples rate its location highly.</p>
<h2>Availability</h2>${facts([['Standard room', `${yen(lodging.price * 1.15)} · Free cancellation · Only 2 rooms left on our site`]])}
<h2>Guest reviews</h2><p>“Kind hosts and a wonderful bath after a day in the snow.”</p>
<h2>Similar properties</h2>${cards(others(lodging).map(card))}`,
    }),
  });
  const title = `The ${listed.length} best hotels in Yukishiro`;
  const body = `<h1>${title}</h1><p>${listed.length} properties found. Sort by price or review score.</p>${cards(listed.map(card))}`;
  return [{ url: home, html: render(site, { title: `${title} | RoomRook`, body }) }, ...listed.map(detail)];
}

/** It prints each lodging's number, and its own call centre's in the footer. */
export function japanesePortal(urlOf: UrlOf): DemoPage[] {
  const home = urlOf('yadomeguri');
  const site: Site = {
    name: '宿めぐり',
    home,
    language: 'ja',
    hue: 12,
    look: 'portal',
    menu: [
      ['宿を探す', '/'],
      ['会員登録', '/#join'],
      ['ログイン', '/#account'],
    ],
    footer: '<p>全国の旅館・ホテルの宿泊予約サイト　予約センター 0570-000-142</p><p>© Yadomeguri Inc.</p>',
  };
  const card = (lodging: Lodging): string =>
    `${scenery(lodging.hue)}<h3>${link(lodging.name, `/yado/${lodging.id}/`)}</h3><p><span class="score">${score(lodging)}</span> 口コミ${lodging.hue}件　${yen(lodging.price * 1.1)}〜</p>`;
  const detail = (lodging: Lodging): DemoPage => ({
    url: `${home}yado/${lodging.id}/`,
    html: render(site, {
      title: `${lodging.name}の宿泊予約・口コミ【宿めぐり】`,
      body: `<p class="quiet">北海道 › ${link('雪代町の宿', '/')}</p><h1>${lodging.name}</h1>${scenery(lodging.hue)}
<p><span class="score">${score(lodging)}</span> 口コミ${lodging.hue}件　今ならポイント5倍</p><h2>施設情報</h2>
${facts([
  ['住所', japaneseAddress(lodging)],
  ['電話', lodging.phone],
  ['宿泊プラン', `最安 ${yen(lodging.price * 1.1)}〜`],
])}
<h2>この宿を見た人はこんな宿も見ています</h2>${cards(others(lodging).map(card))}`,
    }),
  });
  const title = '雪代町のホテル・旅館一覧';
  const body = `<h1>${title}</h1><p>${lodgings.length}件の宿が見つかりました。</p>${cards(lodgings.map(card))}`;
  return [
    { url: home, html: render(site, { title: `${title}【宿めぐり】`, body }) },
    ...lodgings.map(detail),
  ];
}

export function bookingEngine(urlOf: UrlOf): DemoPage[] {
  return lodgings
    .filter((lodging) => lodging.usesBookingEngine)
    .map((lodging) => {
      const { englishName: name, hue } = lodging;
      const url = urlOf('innbook', `/reserve/${lodging.id}`);
      const site: Site = {
        name,
        home: url,
        language: 'en',
        hue,
        menu: [['Back to our website', urlOf(lodging.id)]],
        footer: `<p>${name}, ${englishAddress(lodging)}. TEL ${lodging.phone}</p><p>Booking engine powered by InnBook</p>`,
      };
      const body = `<h1>Book your stay at ${name}</h1><form><label>Check-in<input type="date" name="in"></label>
<label>Check-out<input type="date" name="out"></label><button class="button">Check availability</button></form>
${facts([
  ['Garden twin', yen(lodging.price)],
  ['Tatami room', yen(lodging.price + 2000)],
])}`;
      return { url, html: render(site, { title: `Online reservation | ${name}`, body }) };
    });
}
