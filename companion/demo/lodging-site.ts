import { landmarks, type DemoPage, type UrlOf } from './addresses.ts';
import { cards, facts, link, render, type Content, type Site } from './layout.ts';
import { englishAddress, japaneseAddress, yen, type Lodging } from './lodgings.ts';
import { scenery } from './scenery.ts';

const WORDING = {
  en: {
    rooms: 'Rooms and rates',
    access: 'Getting here',
    book: 'Reservations',
    welcome: 'Welcome',
    roomKinds: [
      ['Garden twin', 'Two beds and a window seat that faces our garden.'],
      ['Tatami room', 'Futons for up to four, laid out while you dine.'],
      ['Mountain suite', 'Our largest room, with a cedar bath and the morning sun.'],
    ],
    perNight: 'a night, with breakfast',
    hours: 'Check-in is from 15:00 and check-out is by 10:00.',
    directions:
      'We are ten minutes by car from Yukishiro Station. Tell us your train and we will meet you. Parking is free for our guests.',
    howToBook: 'Book direct with us for our best rate. We answer the phone from 8:00 to 21:00.',
    bookOnline: 'Book a room',
    address: 'Address',
    board: 'Yukishiro Tourist Association',
  },
  ja: {
    rooms: '客室・料金',
    access: 'アクセス',
    book: 'ご予約',
    welcome: 'ようこそ',
    roomKinds: [
      ['和室 八畳', '庭に面した静かなお部屋です。'],
      ['洋室 ツイン', '窓から雪代岳を望みます。'],
      ['ファミリールーム', '五名様までご宿泊いただけます。'],
    ],
    perNight: '（一泊・お一人様）',
    hours: 'チェックイン 15:00、チェックアウト 10:00。',
    directions:
      '雪代駅から車で十分。駅まで送迎いたしますので、ご予約の際にお申し付けください。無料駐車場がございます。',
    howToBook: 'ご宿泊のご予約・お問い合わせは、お電話にて承ります。',
    bookOnline: '空室を調べる',
    address: '所在地',
    board: '雪代町観光協会',
  },
};

/** A lodging's own site at `home`. Given another home and phone, it is a copy. */
export function lodgingSite(lodging: Lodging, home: string, urlOf: UrlOf): DemoPage[] {
  const { language, hue, phone, motto, oldFashioned } = lodging;
  const words = WORDING[language];
  const name = language === 'ja' ? lodging.name : lodging.englishName;
  const address = language === 'ja' ? japaneseAddress(lodging) : englishAddress(lodging);
  const site: Site = {
    name,
    home,
    language,
    hue,
    charset: oldFashioned ? 'Shift_JIS' : undefined,
    menu: [
      [words.rooms, 'rooms.html'],
      [words.access, 'access.html'],
      [words.book, 'reserve.html'],
    ],
    footer: `<p>${name}</p><p>${address}</p><p>TEL ${phone}</p><p>${link(words.board, landmarks(urlOf).board)}</p><p>Copyright &copy; ${lodging.englishName}. All rights reserved.</p>`,
  };
  const price = (step: number): string => yen(lodging.price + step * 2000).replace('¥', '&yen;');
  const rooms = cards(
    words.roomKinds.map(
      ([kind, text], at) =>
        `${scenery(hue + 14 * (at + 1))}<h3>${kind}</h3><p>${text}</p><p><b>${price(at)}</b> ${words.perNight}</p>`,
    ),
  );
  const engine = lodging.usesBookingEngine
    ? `<p><a class="button" href="${urlOf('innbook', `/reserve/${lodging.id}`)}">${words.bookOnline}</a></p>`
    : '';
  const inner = (heading: string, body: string): Content => ({
    title: `${heading} | ${name}`,
    body: `<h1>${heading}</h1>${body}`,
  });
  const contents: Record<string, Content> = {
    '': {
      title: `${name} | ${motto}`,
      hero: [name, motto],
      body: `<h2>${words.welcome}</h2><p>${lodging.story}</p>${engine}<h2>${words.rooms}</h2>${rooms}<p>${words.hours}</p>`,
      structuredData: oldFashioned
        ? undefined
        : { '@type': 'LodgingBusiness', name, url: home, telephone: phone, address },
    },
    'rooms.html': inner(words.rooms, `${rooms}<p>${words.hours}</p>`),
    'access.html': inner(
      words.access,
      `<p>${words.directions}</p>${facts([
        [words.address, address],
        ['TEL', phone],
      ])}`,
    ),
    'reserve.html': inner(
      words.book,
      `<p>${words.howToBook}</p><p>TEL ${phone}</p>${engine}<p>${words.hours}</p>`,
    ),
  };
  return Object.entries(contents).map(([path, content]) => ({
    url: home + path,
    html: render(site, content),
    shiftJis: oldFashioned,
  }));
}
