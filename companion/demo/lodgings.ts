export interface Lodging {
  /** The host is `ID.localhost`, unless `home` says otherwise. */
  id: string;
  name: string;
  englishName: string;
  language: 'ja' | 'en';
  phone: string;
  /** District in Japanese, district in English, and block number. */
  place: [string, string, string];
  motto: string;
  story: string;
  /** Yen a night. */
  price: number;
  hue: number;
  /** `null` for a lodging with no site. */
  home?: { host: string; path: string } | null;
  /** Hand-written HTML in Shift_JIS, with no structured data. */
  oldFashioned?: boolean;
  usesBookingEngine?: boolean;
}

export const hotel: Lodging = {
  id: 'hotel-shirakaba',
  name: 'ホテル白樺',
  englishName: 'Hotel Shirakaba',
  language: 'en',
  phone: '0136-22-0110',
  place: ['山田', 'Yamada', '18-4'],
  motto: 'Quiet rooms among the birches',
  story:
    'Our family has welcomed guests at the foot of Mount Yukishiro since 1974. We have twenty-four rooms, an open-air hot spring and a wood stove that burns from November to April.',
  price: 18000,
  hue: 212,
  usesBookingEngine: true,
};

const ryokan: Lodging = {
  id: 'tsukimiya',
  name: '旅館 月見屋',
  englishName: 'Ryokan Tsukimiya',
  language: 'ja',
  phone: '0136-22-0142',
  place: ['湯本', 'Yumoto', '3-12'],
  motto: '月を待つ、源泉かけ流しの宿',
  story:
    '当館は昭和八年創業、全十二室の温泉旅館です。川沿いの露天風呂と季節の会席料理で、皆様のお越しをお待ちしております。',
  price: 24000,
  hue: 252,
};

export const lodgings: Lodging[] = [
  hotel,
  ryokan,
  {
    id: 'powder-fox',
    name: 'パウダーフォックスロッジ',
    englishName: 'Powder Fox Lodge',
    language: 'en',
    phone: '0136-23-0171',
    place: ['樺山', 'Kabayama', '65-2'],
    motto: 'First tracks, then a long breakfast',
    story:
      'We built our lodge three minutes from the gondola. Stay with us for eight warm rooms, a drying room and bread from our own oven.',
    price: 11000,
    hue: 18,
    usesBookingEngine: true,
  },
  {
    id: 'komorebi',
    name: 'ペンション こもれび',
    englishName: 'Pension Komorebi',
    language: 'ja',
    phone: '0136-23-0125',
    place: ['樺山', 'Kabayama', '112-7'],
    motto: '森の中の、一日五組の小さな宿',
    story:
      '夫婦ふたりで営む小さなペンションです。自家菜園の野菜を使った夕食と、薪ストーブのあるラウンジでおくつろぎください。',
    price: 9800,
    hue: 142,
  },
  {
    id: 'minshuku-yamabiko',
    name: '民宿 やまびこ',
    englishName: 'Minshuku Yamabiko',
    language: 'ja',
    phone: '0136-22-0158',
    place: ['旭', 'Asahi', '41-1'],
    motto: 'ただいま、と言いたくなる宿',
    story:
      '農家が営む民宿です。当宿自慢のお米と山菜料理をご用意しております。合宿や長期のご宿泊もお気軽にご相談ください。',
    price: 7000,
    hue: 36,
    oldFashioned: true,
  },
  {
    id: 'raicho',
    name: 'ロッジ らいちょう',
    englishName: 'Lodge Raicho',
    language: 'ja',
    phone: '0136-23-0163',
    place: ['山田', 'Yamada', '204-9'],
    motto: 'ゲレンデまで歩いて一分',
    story:
      '山好きのオーナーが建てた丸太のロッジです。冬はスキー、夏は登山の拠点として、当ロッジをご利用ください。',
    price: 8200,
    hue: 192,
    home: { host: 'kitanet', path: '/~raicho/' },
  },
  {
    id: 'tabibito',
    name: 'ゲストハウス 旅びと',
    englishName: 'Guesthouse Tabibito',
    language: 'ja',
    phone: '0136-22-0187',
    place: ['本町', 'Honcho', '2-5'],
    motto: '駅前の古い商家に泊まる',
    story:
      '築九十年の米屋を私たちの手で改装したゲストハウスです。素泊まりのお部屋と共用キッチンがあり、一名様からご宿泊いただけます。',
    price: 4200,
    hue: 332,
  },
  {
    id: 'kawabata',
    name: '民宿 かわばた',
    englishName: 'Minshuku Kawabata',
    language: 'ja',
    phone: '0136-22-0196',
    place: ['旭', 'Asahi', '7-3'],
    motto: '釣り人が通う川辺の宿',
    story: '雪代川のほとりにある四室の民宿です。ご予約はお電話のみ。',
    price: 6500,
    hue: 172,
    home: null,
  },
];

export const japaneseAddress = ({ place }: Lodging): string =>
  `〒044-0099 北海道雪代町${place[0]}${place[2]}`;

export const englishAddress = ({ place }: Lodging): string =>
  `${place[2]} ${place[1]}, Yukishiro, Hokkaido 044-0099, Japan`;

export const yen = (amount: number): string => `¥${amount.toLocaleString('en')}`;
