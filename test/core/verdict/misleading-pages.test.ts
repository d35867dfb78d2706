// Invented pages that once misled the verdict. Unlike the specimens, the starter is not trained on them.
import { describe, expect, test } from 'vitest';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { partsOf } from '../../../core/verdict/analysis/parts.ts';
import { judgePage } from '../../../core/verdict/page/judge.ts';
import { html, jsonLd, menu } from './specimens.ts';

const judge = (url: string, title: string, body: string, head = '') =>
  judgePage(pageFromHtml(html(title, body, head), url));
const codes = ({ reasons }: { reasons: { code: string }[] }) => reasons.map(({ code }) => code);
const nav = (...labels: string[]) => `<nav>${menu(...labels)}</nav>`;
const linked = (...names: string[]) =>
  `<ul>${names.map((name, at) => `<li><a href="/p/${at}">${name}</a>`).join('')}</ul>`;
const siteName = (name: string) => `<meta property="og:site_name" content="${name}">`;
const POST = jsonLd({ '@type': 'BlogPosting' });
const STAY = '<p>Our rooms look over the lake. Breakfast is included, and check-in time is 3 pm.</p>';
const ownPage = (name: string) =>
  `${nav('Rooms', 'Dining', 'Location')}<h1>${name}</h1>${STAY}<footer>© ${name}</footer>`;

describe('look-alikes get no badge', () => {
  test.each([
    [
      'hotel software',
      'https://innkeep.example/',
      'Innkeep Hotel System',
      `${nav('Features', 'Integrations', 'Pricing')}<h1>Innkeep Hotel System</h1>
      <p>The PMS and channel manager that hoteliers love. Manage rooms, guests and check-in from one front desk. Book a demo.</p><p>© Innkeep</p>`,
      '',
    ],
    [
      'a restaurant that opens with how far the hotels are',
      'https://kawasemi.example/',
      'かわせみ亭 | 雪代町',
      `<p>温泉街の旅館やホテルから歩いて五分です。</p><p>ご宿泊の夜にどうぞ。</p>
      <p>ランチとテイクアウトがあります。営業時間は11時から。</p><p>© かわせみ亭</p>`,
      '',
    ],
    [
      'an office rental',
      'https://harboursuites.example/',
      'Harbour Suites',
      `${nav('Private offices', 'Meeting rooms', 'Location')}<h1>Harbour Suites</h1>
      <p>Serviced offices and coworking by the month, with free wifi and air conditioning. See our office space.</p><p>© Harbour Suites</p>`,
      '',
    ],
    [
      'a furniture blog',
      'https://nest.example/2026/03/arrange-a-bedroom',
      'How to arrange a small bedroom so that it feels twice the size - Nest',
      `${nav('Rooms', 'Shop', 'Gallery')}
      <h1>How to arrange a small bedroom</h1><p>Put the double bed against the long wall, and keep the beds of guests folded away.</p>`,
      POST + siteName('Nest'),
    ],
    [
      'news',
      'https://daily.example/news/hotel-prices-rise',
      'Hotel prices rise for a third year as visitors return to the coast | The Daily',
      `<h1>Hotel prices rise for a third year as visitors return to the coast</h1>
      <p>A hotel room now costs $180 per night, officials said. Guests stayed fewer nights, and hotels will add rooms.</p>`,
      jsonLd({ '@type': 'NewsArticle' }),
    ],
    [
      'software for hotels',
      'https://gastfix.example/',
      'Gastfix – Die Software für Hotels und Pensionen',
      `${nav('Funktionen', 'Preise', 'Referenzen', 'Kontakt')}<p>Zimmer und Gäste im Blick. Jetzt kostenlos testen.</p><p>© Gastfix</p>`,
      '',
    ],
    [
      'a pub with no rooms',
      'https://oldmill.example/',
      'The Old Mill Inn | Country Pub',
      `${nav('Menus', 'Book a table', 'Events', 'Find us')}<p>Real ales and Sunday roasts. Opening hours: noon to late.</p><p>© The Old Mill Inn</p>`,
      '',
    ],
    [
      'a shop',
      'https://linen.example/p/duvet',
      'Hotel Collection Duvet Cover | Linenry',
      '<h1>Hotel Collection Duvet Cover</h1><p>Fits a king bed. Add to cart.</p>',
      jsonLd({ '@type': 'Product' }),
    ],
    [
      'advice',
      'https://savvy.example/blog/upgrade',
      'How to Get a Free Hotel Upgrade | Savvy',
      '<h1>How to Get a Free Hotel Upgrade</h1><p>Ask at check-in. The front desk moves guests to a suite when rooms are free.</p>',
      POST,
    ],
    [
      "a portal's restaurant",
      'https://www.tripadvisor.com/Restaurant_Review-g1-d2-Reviews-Liman.html',
      'LIMAN, Bodrum - Menu, Prices & Reviews',
      `${nav('Hotels', 'Things to Do', 'Restaurants')}
      <h1>Liman</h1><p>Breakfast. Hotels nearby, from $90 per night</p>${linked('Işık Otel', 'Ada Pansiyon', 'Kale Otel', 'Deniz Hotel')}`,
      '',
    ],
    [
      "a portal's sights",
      'https://www.tripadvisor.com/Attractions-g1-Activities-Bodrum.html',
      'THE 15 BEST Things to Do in Bodrum',
      `${nav('Hotels', 'Vacation Rentals')}
      <h1>Things to Do in Bodrum</h1>${linked('Castle', 'Işık Otel', 'Ada Pansiyon', 'Kale Otel')}`,
      '',
    ],
  ])('%s', (_, url, title, body, head) => expect(judge(url, title, body, head).kind).toBe('other'));
});

describe('pages about no one are never third-party', () => {
  test("a portal's front page", () => {
    expect(
      judge(
        'https://www.agoda.com/en-gb/',
        'Agoda | Free Cancellation | Over 2 Million Hotels',
        '<p>Check-in, rooms, guests</p>',
      ),
    ).toMatchObject({ kind: 'list', name: null });
  });

  test("an unknown portal's front page", () => {
    const body = `${nav('List your property', 'Sign in')}<p>Check-in, rooms, guests</p><footer>© Sleepfinder</footer>`;
    expect(
      judge('https://sleepfinder.example/', 'Sleepfinder | Free Cancellation | Hotels Worldwide', body).kind,
    ).toBe('list');
  });

  test.each([
    'https://www.google.com/search?q=Hotel+Aoba',
    'https://duckduckgo.com/?q=hotel%20aoba',
    'https://search.yahoo.co.jp/search?p=Hotel+Aoba',
    'https://www.baidu.com/s?wd=Hotel+Aoba',
    'https://find.example/?q=Hotel+Aoba',
  ])('the results at %s', (url) => {
    const results = `<h1>Hotel Aoba</h1><a href="https://aoba.example/">Hotel Aoba - Official site</a>${STAY}<p>412 reviews</p>`;
    expect(judge(url, 'Hotel Aoba - Search', results)).toMatchObject({ kind: 'list', name: null });
  });
});

describe("another's page about one hotel is third-party, under the hotel's name", () => {
  test('an entry that a tourist board files under its search', () => {
    const entry = '<h1>月見旅館</h1><p>1泊2食 9,000円</p><footer>© 雪見町観光協会</footer>';
    expect(judge('http://kanko.example/search/detail/31', '月見旅館 | 雪見町観光協会', entry)).toMatchObject({
      kind: 'third-party',
      name: '月見旅館',
    });
  });

  test("a post's title is not the name", () => {
    const title = 'Unser langes Wochenende im Hotel Bergblick';
    const post = `<h1>${title}</h1><p>Das Hotel Bergblick liegt ruhig. Ein Doppelzimmer im Hotel Bergblick kostet 120 € pro Nacht.</p>`;
    expect(judge('https://fernweh.example/blog/tirol', `${title} – Fernweh`, post, POST)).toMatchObject({
      kind: 'third-party',
      name: 'Hotel Bergblick',
    });
  });

  test('a review beside a sidebar of other hotels', () => {
    const review = `<article><h1>Three slow days at the Larch Inn and why we would go back</h1><p>We stayed at the Larch Inn in May. Our room was large, with a
      king bed.</p><p>Breakfast at the Larch Inn is superb. The Larch Inn costs $180 per night.</p></article>`;
    const sidebar = `<div class="sidebar"><h2>Best hotels</h2>${linked('Hotel Vert', 'Maple Lodge', 'Birch Motel', 'Hotel Aoba', 'Fern Hostel', 'Cedar Resort')}</div>`;
    expect(
      judge(
        'https://roamingrobin.example/2026/05/slow-days',
        'Three slow days at the Larch Inn and why we would go back - Roaming Robin',
        `${nav('Stay', 'Gallery')}${review}${sidebar}<footer>© Roaming Robin</footer>`,
        POST + siteName('Roaming Robin'),
      ),
    ).toMatchObject({ kind: 'third-party', name: 'Larch Inn' });
  });

  test.each([
    [
      'https://geoconf.example/hotel',
      'GeoConf',
      nav('Speakers', 'Registration', 'Accommodation', 'Location'),
      'conference rate',
    ],
    [
      'https://annandbo.example/stay',
      'Ann and Bo',
      nav('RSVP', 'Registry', 'Accommodation', 'Directions'),
      'group rate',
    ],
  ])('%s', (url, site, top, rate) => {
    const body = `${top}<h1>Accommodation</h1><p>We have a block of rooms at the Maple Lodge. Ask the Maple Lodge for the ${rate} of $150 per night, with breakfast.</p><footer>© ${site}</footer>`;
    expect(judge(url, `Accommodation | ${site}`, body, siteName(site))).toMatchObject({
      kind: 'third-party',
      name: 'Maple Lodge',
    });
  });
});

describe("an owner's pages are official, under the owner's name", () => {
  test.each([
    [
      'several cottages',
      'https://fellfarm.example/cottages',
      'Our Cottages | Fell Farm',
      'Fell Farm',
      `${nav('Our cottages', 'Availability', 'Location')}<h1>Our Cottages</h1>
      <p>We offer self-catering from £90 per night.</p>${linked('Rose Cottage', 'Barn Cottage', 'Mill Cottage', 'Dairy Cottage', 'Swallow Lodge')}<footer>© Fell Farm</footer>`,
    ],
    [
      'one room',
      'https://fellfarm.example/rooms/garden',
      'Garden Chalet | Fell Farm',
      'Fell Farm',
      `${nav('Rooms', 'Garden Chalet', 'Location')}<h1>Garden Chalet</h1>${STAY}<footer>© Fell Farm</footer>`,
    ],
    [
      'a pub with rooms',
      'https://redfox.example/about',
      'About us | The Red Fox',
      'The Red Fox',
      `${nav('Food', 'Book a table', 'Book a room', 'Find us')}<h1>About us</h1>
      <p>A village pub since 1820. Opening hours: noon to late.</p><footer>© The Red Fox</footer>`,
    ],
    [
      'a slogan first',
      'https://thelarch.example/',
      'Beachfront Hotel in Seaton | The Larch',
      'The Larch',
      `${nav('Rooms', 'Dining')}<h1>Wake up to the sea</h1>${STAY}<footer>© The Larch</footer>`,
    ],
    [
      "a chain's branch",
      'https://lakeview-arca.example/hotels/north/',
      'Arca Inn North Shore Marina | Arca Inn',
      'Arca Inn North Shore Marina',
      `${nav('Rooms', 'Location')}<a href="/">Arca Inn</a><h1>Arca Inn North Shore Marina</h1>${STAY}<footer>© Arca Inn</footer>`,
    ],
    [
      "an inner page of a chain's branch",
      'https://arcadian.example/hotels/north-shore/rooms/',
      'Rooms | Arcadian Inn North Shore',
      'Arcadian Inn North Shore',
      `<meta property="og:site_name" content="Arcadian Inn North Shore"><p>Arcadian Inn North Shore</p>${nav('Rooms', 'Location')}<p>Arcadian Inn</p>${STAY}<footer>© 2026 Arcadian Inn.</footer>`,
    ],
    [
      'a name that could be spelled from articles',
      'https://lm48.example/',
      'Leyla Motel',
      'Leyla Motel',
      `${nav('Rooms', 'Location')}<h1>Leyla Motel</h1>${STAY}`,
    ],
    [
      'a title for search engines',
      'https://hsol.example/',
      'Hotel en el centro de Sevilla | Hotel Sol',
      'Hotel Sol',
      `${nav('Habitaciones', 'Contacto')}<h1>Hotel en el centro de Sevilla</h1><p>Nuestras habitaciones.</p>`,
    ],
    [
      'a name only in the copyright line',
      'https://hbv.example/contact',
      'Contact',
      'Hôtel Bellerive',
      `${nav('Chambres', 'Tarifs', 'Contact')}<p>Chambre double, petit-déjeuner.</p><footer>© 2026 Hôtel Bellerive</footer>`,
    ],
    [
      'its page for weddings',
      'https://larchinn.example/weddings/',
      'Weddings | Larch Inn',
      'Larch Inn',
      `${nav('Rooms', 'Dining')}<p>A room block and a group rate for your wedding party.</p>`,
    ],
    [
      'a name only in the text',
      'https://hotelduvallon.example/chambres/',
      'Nos chambres',
      'Hôtel du Vallon',
      `${nav('Nos chambres', 'Contact')}<h1>Nos chambres</h1>
      <p>Chambre double, petit-déjeuner compris. Bienvenue à l'Hôtel du Vallon depuis 1950.</p>`,
    ],
  ])('%s', (_, url, title, name, body) =>
    expect(judge(url, title, body)).toMatchObject({ kind: 'official', name }),
  );
});

describe('a host that a reseller would choose', () => {
  test.each([
    ['https://hilton-lakeview-booking.example/', 'Hilton Lakeview', 'page-borrowed-brand'],
    ['https://marriottlakeview.example/', 'Marriott Lakeview', 'page-borrowed-brand'],
    ['https://hilton-lakeview.example/', 'ヒルトン湖畔', 'page-borrowed-brand'],
    ['https://fourseasons-lakeview-booking.example/', 'Four Seasons Hotel Lakeview', 'page-borrowed-brand'],
    ['https://hotel-aoba.kyoto-hotels.example/', 'Hotel Aoba', 'page-reseller'],
    ['https://aoba.hotelsinkyoto.example/', 'Hotel Aoba Kyoto', 'page-reseller'],
    ['https://aoba.allkyotohotels.example/en/', 'Hotel Aoba', 'page-reseller'],
  ])('%s is unsure', (url, name, code) => {
    const judgement = judge(
      url,
      `${name} | Official Site`,
      ownPage(name),
      jsonLd({ '@type': 'Hotel', name }),
    );
    expect(judgement).toMatchObject({ kind: 'unsure', name });
    expect(codes(judgement)).toContain(code);
  });

  test.each([
    ['https://www.hilton.com/en/hotels/lakeview/', 'Hilton Lakeview'],
    ['https://lakeviewstay.example/', 'Hilton Lakeview'],
    ['https://yoyaku.tsukimi-ryokan.example/', '月見旅館'],
  ])('%s stays official', (url, name) => expect(judge(url, name, ownPage(name)).kind).toBe('official'));

  test("a small chain's subdomain stays official", () => {
    const body = `${nav('Rooms', 'Location')}<h1>Arca Hotel Kyoto</h1>${STAY}<footer>© Arca Hotels</footer>`;
    expect(judge('https://kyoto.arcahotels.example/', 'Arca Hotel Kyoto', body).kind).toBe('official');
  });

  test('a generic word in the host is not the name', () => {
    expect(codes(judge('https://villa-4u.example/', 'Villa Io', ownPage('Villa Io')))).not.toContain(
      'page-name-in-address',
    );
  });
});

describe('markup and furniture do not beat the visible page', () => {
  const heron = (body: string, item?: object) =>
    judge(
      'http://heronquay.example/',
      'Heron Quay Hotel',
      ownPage('Heron Quay Hotel') + body,
      item && jsonLd(item),
    );
  const CONTACT = '<footer><p>4 Mill Lane, Ambleside</p><p>Tel: +44 1539 555071</p></footer>';

  test("a theme's sample data", () => {
    const sample = {
      '@type': 'Hotel',
      name: 'Luxury Hotel Theme',
      telephone: '+1 212 555 0123',
      address: '123 Main Street, New York',
      geo: { latitude: 40.7, longitude: -74.1 },
    };
    expect(heron(CONTACT, sample)).toMatchObject({
      name: 'Heron Quay Hotel',
      aliases: [],
      address: '4 Mill Lane, Ambleside',
      ownPhones: ['+441539555071'],
      position: null,
    });
  });

  test('entities in JSON-LD', () => {
    const item = { '@type': 'Hotel', name: 'Otter &amp; Wren H&ocirc;tel', address: '2 St Anne&#039;s Road' };
    expect(judge('http://o.example/', 'Otter &amp; Wren Hôtel', STAY, jsonLd(item))).toMatchObject({
      name: 'Otter & Wren Hôtel',
      address: "2 St Anne's Road",
    });
  });

  test('a reference by @id', () => {
    const graph = [
      { '@type': 'Hotel', name: 'Heron Quay Hotel', address: { '@id': '#a' } },
      { '@id': '#a', streetAddress: '4 Mill Lane', addressLocality: 'Ambleside' },
    ];
    expect(heron('', { '@graph': graph }).address).toBe('4 Mill Lane, Ambleside');
  });

  test.each(['role="dialog"', 'class="cookie-banner"'])("a consent dialog's contact: %s", (mark) => {
    const dialog = `<div ${mark}><p>Controller: 9 Tower Road, London</p><p>Tel: +44 20 7946 0199</p></div>`;
    expect(heron(dialog + CONTACT)).toMatchObject({
      address: '4 Mill Lane, Ambleside',
      ownPhones: ['+441539555071'],
    });
  });

  test('a wrapper of a post and its sidebar is content, under a menu of more lines', () => {
    const places = Array.from({ length: 8 }, (_, at) => `Place ${at}`);
    const post = `<h1>Larch Inn review</h1><p>${'We stayed at the Larch Inn, for $180 per night. '.repeat(12)}</p>`;
    const body = `<nav>${linked(...places)}</nav><div class="content-sidebar">${post}</div>`;
    const page = pageFromHtml(html('Larch Inn review', body), 'https://robin.example/blog/larch');
    expect(partsOf(page).slice(-3)).toEqual(['menu', 'content', 'content']);
  });

  test('a wrapper that is named for its sidebar is still content', () => {
    const { kind, address } = judge(
      'http://a.example/',
      'Heron Quay Hotel',
      `<div class="cookies-not-set left-sidebar">${ownPage('Heron Quay Hotel')}${CONTACT}</div>`,
    );
    expect({ kind, address }).toEqual({ kind: 'official', address: '4 Mill Lane, Ambleside' });
  });
});

describe('Japanese details', () => {
  const inn = (line: string) =>
    judge('http://k.example/', '旅館こもれび荘', `<p>${line}</p><p>TEL 0136-55-0171</p>`);

  test.each(['郵便振替 01360-5-5088', '振替口座：01360-5-5088', 'ゆうちょ 01360-5-5088'])(
    '%s is no phone',
    (line) => {
      expect(inn(line).phones.map(({ number }) => number)).toEqual(['+81136550171']);
    },
  );

  test.each([
    '岩手県花巻市湯本第3地割125番地',
    '岩手県花巻市湯本第1地割字松原88-2',
    '北海道札幌市中央区南3条西5丁目-2-1',
    '北海道旭川市4条通8丁目1703-12',
  ])('%s is read whole', (address) => expect(inn(address).address).toBe(address));
});
