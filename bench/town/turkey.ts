import type { Dice } from './dice.ts';
import { capitalised, type Locale, type NameKind } from './locale.ts';
import type { Naming, Phone, Place } from './truth.ts';
import { turkishWording } from './turkish-wording.ts';

const WORDS =
  `Işık Yakamoz Begonvil Zeytin Çınar Defne Manolya Papatya Martı Yunus Lale Kardelen Akasya Gümüş Şafak Poyraz Meltem İnci
  Mercan Sedir Ilgın Karaca Özgür Yıldız Güneş Doğan Çağlar Nilüfer Ardıç Kumsal Pınar Turkuaz Safran Lavanta Mimoza Artemis Likya
  Afrodit Ömür Şirin Gökçe Erguvan Portakal Yasemin Kehribar Sardunya`.split(/\s+/);
const HEADS = 'Mavi Beyaz Yeşil Altın Eski Küçük Saklı Taş Sarı Serin Güzel Sakin Yalnız'.split(' ');
const TAILS = 'Koy Bahçe Liman Vadi Yelken Kapı Tepe Dalga Köşe Ada Fener Avlu'.split(' ');
const FORMS: Record<NameKind, string[]> = {
  lodging: [
    '* Otel',
    '* Otel',
    'Hotel *',
    '* Pansiyon',
    '* Pansiyon',
    '* Butik Otel',
    '* Apart Otel',
    '* Motel',
    '* Konukevi',
    '* Resort Hotel',
    '* Hostel',
  ],
  wordless: ['* Evi', 'Casa *', '* Han', '* Garden', '*'],
  shop: ['* Restoran', '* Lokantası', '* Kafe', '* Balık Evi', '* Market', '* Pastanesi', '* Meyhanesi'],
};
const QUARTERS = 'Cumhuriyet Çarşı Yalı Kumbahçe Yeni Merkez İskele Tepecik Bağlar'.split(' ');
const STREETS = 'Atatürk İnönü Sahil Gazi Fevzipaşa Değirmen Okul Çeşme Kale Hürriyet'.split(' ');

const ascii = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ı', 'i');

function name(dice: Dice, kind: NameKind): Naming {
  const core = dice.chance(0.6) ? dice.pick(WORDS) : `${dice.pick(HEADS)} ${dice.pick(TAILS)}`;
  const own = dice.pick(FORMS[kind]).replace('*', core);
  const latinName = ascii(own)
    .replace('Butik', 'Boutique')
    .replace('Otel', 'Hotel')
    .replace('Pansiyon', 'Pension');
  const names = [
    own,
    own,
    own.toLocaleUpperCase('tr'),
    ascii(own),
    own.replace(/(Butik |Apart )?Otel/, 'Hotel'),
  ];
  return {
    core,
    slug: ascii(core)
      .toLowerCase()
      .replace(' ', dice.pick(['', '-'])),
    names,
    latinName,
  };
}

function addresses(dice: Dice, { name: town, province, postalCode }: Place): string[] {
  const [quarter, street, door] = [dice.pick(QUARTERS), dice.pick(STREETS), dice.int(1, 180)];
  const [long, usual, short] = dice.pick([
    ['Caddesi', 'Cad.', 'Cd.'],
    ['Sokak', 'Sok.', 'Sk.'],
  ]);
  const common = `${quarter} Mah. ${street} ${usual} No:${door}, ${postalCode} ${town}/${province}`;
  return [
    common,
    `${quarter} Mahallesi, ${street} ${long} No: ${door}, ${town}, ${province}`,
    `${quarter} Mh. ${street} ${short} No.${door} ${town} - ${province.toLocaleUpperCase('tr')}`,
    `${ascii(common)}, Türkiye`,
    `${street} ${usual} No:${door} ${town}`,
  ];
}

/** In a pattern, A is the area, B the exchange, and C and D the last two pairs. */
const spelled =
  (pattern: string) =>
  (phone: Phone): string => {
    const [area = '', exchange = '', line = ''] = phone.split('-');
    return pattern
      .replace('A', area.slice(1))
      .replace('B', exchange)
      .replace('C', line.slice(0, 2))
      .replace('D', line.slice(2));
  };

const place = (
  town: string,
  province: string,
  postalCode: string,
  areaCode: string,
  exchanges: string[],
): Place => ({
  name: capitalised(town),
  latin: ascii(town),
  province,
  postalCode,
  areaCode,
  exchanges,
});

export const turkey: Locale = {
  language: 'tr',
  places: [
    place('gökliman', 'Muğla', '48490', '0252', ['313', '316']),
    place('çamkıyı', 'Antalya', '07590', '0242', ['836', '844']),
    place('perikaya', 'Nevşehir', '50190', '0384', ['271', '341']),
    place('yelburun', 'İzmir', '35990', '0232', ['712', '716']),
    place('tuzlukoy', 'Balıkesir', '10490', '0266', ['312', '327']),
  ],
  legacyEncodings: ['windows-1254'],
  chains: [
    ['Anatolya Hotels', 'Anatolya'],
    ['Verda Otel', 'Verda'],
    ['Lidyana Inn', 'Lidyana'],
  ],
  hostWords: ['otel', 'hotel', 'tatil', 'web', 'tr', 'net'],
  mobilePrefixes: ['0532-417', '0542-663', '0505-281'],
  callCentrePrefixes: ['0850-333', '0850-466', '0212-709'],
  phoneSpellings: [
    '0A B C D',
    '0A B C D',
    '0 (A) B C D',
    '(0A) B C D',
    '+90 A B C D',
    '+90 (A) B CD',
    '+90 (0A) B C D',
    '0090 A B C D',
    '0A-B-C-D',
    '0 A B CD',
    '<b>0A</b> B C D',
  ].map(spelled),
  name,
  addresses,
  price: (dice) => `${(dice.int(12, 95) * 100).toLocaleString('tr')} TL`,
  wording: turkishWording,
};
