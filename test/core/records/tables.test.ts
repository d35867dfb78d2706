import fc from 'fast-check';
import { zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { csvLine } from '../../../core/csv.ts';
import { describeColumns, describeRemarks, skippedCount } from '../../../core/records/describe.ts';
import { MOST_FILE_BYTES } from '../../../core/records/formats/limits.ts';
import { fixture, readFile, recordsIn } from '../../support/records.ts';

test.each([
  [
    'heading-name.csv',
    'TR',
    [{ name: 'Işık Otel', address: 'Bodrum, Muğla' }, { name: 'Mavi Çınar Pansiyon' }],
  ],
  ['heading-owner.csv', 'GB', [{ name: 'Heron Quay Hotel' }]],
  ['heading-site.csv', 'GB', [{ website: 'http://heronquay.example/' }]],
  ['heading-operator.csv', 'JP', [{ address: '北海道虻田郡倶知安町山田12-3', phones: ['+81136550171'] }]],
  [
    'heading-spaced.csv',
    'JP',
    [{ name: '旅館こもれび荘', phones: ['+81136550999'], website: 'http://komorebi.example/' }],
  ],
  ['zero-position.csv', 'TR', [{ position: null }, { position: null }]],
  ['fax-cell.csv', 'JP', [{ phones: ['+81136550171'] }]],
  ['site-cell.csv', 'JP', [{ website: 'http://komorebi.example/' }]],
  ['position-cell.csv', 'JP', [{ position: { lat: 42.86, lon: 140.7 } }]],
  ['workbook.xlsx', 'JP', [{ name: '旅館こもれび荘' }, { phones: ['+81136550172'] }]],
])('%s', async (name, country, expected) => {
  expect(await recordsIn(fixture(`files/${name}`), { country })).toMatchObject(expected);
});

describe('registers in other languages, with no country given', () => {
  test.each([
    [
      'Spanish',
      'Nº registro;Nombre del titular;Nombre comercial;Tipo;Dirección;CP;Municipio;Teléfono;Fax;Correo electrónico;Página web\nH-41;Ana Ruiz;Hostal Brezo;Hostal;Calle Olmo 4;41001;Sevilla;954 55 50 71;954 55 50 72;a@brezo.example;brezo.example',
      {
        name: 'Hostal Brezo',
        address: 'Calle Olmo 4, 41001 Sevilla',
        phones: ['+34954555071'],
        website: 'http://brezo.example/',
      },
    ],
    [
      'Italian',
      'CODICE_STRUTTURA,DENOMINAZIONE_STRUTTURA,NOME_COMUNE,INDIRIZZO,CIVICO,CAP,TELEFONO,SITO_WEB,GEO_X,GEO_Y\n17,Albergo Airone,Lucca,Via Olmo,4,55100,0583 555071,www.airone.example,"10,5027","43,8429"',
      {
        name: 'Albergo Airone',
        address: 'Via Olmo 4, 55100 Lucca',
        phones: ['+390583555071'],
        position: { lat: 43.8429, lon: 10.5027 },
      },
    ],
    [
      'German',
      'FID,SHAPE,BETRIEBSART,BETRIEB,ADRESSE,KONTAKT_TEL,KONTAKT_EMAIL,WEBLINK1\nx.1,POINT (16.3712 48.2081),Hotel,Hotel Reiher,Ulmengasse 4,+43 1 5550710,a@reiher.example,http://reiher.example',
      {
        name: 'Hotel Reiher',
        position: { lat: 48.2081, lon: 16.3712 },
        website: 'http://reiher.example/',
        country: 'AT',
      },
    ],
    [
      'American',
      'Legal Name,DBA Name,Mailing Address,Street Address,City,State,Zip Code,Business Phone,License Status\nHQ LLC,Heron Motel,PO Box 9,12 Elm St,Portland,OR,97201,(503) 555-0171,Active',
      { name: 'Heron Motel', address: '12 Elm St, Portland, OR 97201', phones: ['+15035550171'] },
    ],
    [
      'Japanese, in the national standard form',
      '全国地方公共団体コード,地方公共団体名,名称,名称_カナ,名称_英語,所在地_連結表記,所在地_都道府県,所在地_市区町村,所在地_町字,所在地_番地以下,緯度,経度,電話番号,内線番号,URL\n014001,倶知安町,旅館こもれび荘,コモレビソウ,Komorebi Inn,北海道虻田郡倶知安町山田12-3,北海道,倶知安町,山田,12-3,42.86,140.7,0136-55-0171,,',
      {
        name: '旅館こもれび荘',
        aliases: ['Komorebi Inn'],
        address: '北海道虻田郡倶知安町山田12-3',
        phones: ['+81136550171'],
      },
    ],
    [
      'Korean',
      '번호,개방서비스명,영업상태명,소재지전화,소재지전체주소,도로명전체주소,사업장명\n1,숙박업,영업/정상,02-555-0171,서울특별시 중구 명동 12,서울특별시 중구 명동길 4,왜가리호텔',
      { name: '왜가리호텔', address: '서울특별시 중구 명동길 4', phones: ['+8225550171'] },
    ],
    [
      'Taiwanese',
      '旅宿名稱,縣市,鄉鎮,地址,電話或手機,傳真\n蒼鷺旅館,臺北市,中正區,臺北市中正區榆樹路4號,02-25550171,02-25550172',
      { name: '蒼鷺旅館', address: '臺北市中正區榆樹路4號', phones: ['+886225550171'] },
    ],
    [
      'one whose headings are all unknown',
      'Uimhir,Ainm,Seoladh,Guthán,Suíomh\n1,Heron Quay Hotel,4 Mill Lane,+353 1 555 0171,heronquay.example\n2,Larch Lodge,9 Tarn Road,+353 1 555 0172,larch.example',
      {
        name: 'Heron Quay Hotel',
        address: '4 Mill Lane',
        phones: ['+35315550171'],
        website: 'http://heronquay.example/',
      },
    ],
    [
      'one with no headings',
      'Link Hotel,+44 1539 555071,link.example\nLarch Lodge,+44 1539 555072,larch.example',
      { name: 'Link Hotel', phones: ['+441539555071'], website: 'http://link.example/' },
    ],
    [
      'one with two rows of headings',
      '旅館業一覧,,,\n営業者,,施設,\n名称,所在地,名称,所在地\n山田観光株式会社,東京都港区芝1-2-3,旅館こもれび荘,倶知安町山田12-3',
      { name: '旅館こもれび荘', address: '倶知安町山田12-3' },
    ],
  ])('%s', async (_, text, expected) => expect((await recordsIn(text))[0]).toMatchObject(expected));
});

test('of two columns with equal headings, the cells decide', async () => {
  const rows = ['Heron', 'Larch', 'Tarn'].map(
    (name, at) => `Lakes Council,${name} Hotel,http://register.example/${at},http://${name}.example/`,
  );
  const [first] = await recordsIn(['Name,Name,URL,URL', ...rows].join('\n'));
  expect(first).toMatchObject({ name: 'Heron Hotel', website: 'http://heron.example/' });
});

test('the columns taken and left are told, and the user can choose others', async () => {
  const file = await readFile(fixture('files/heading-owner.csv'), {
    columns: { name: ['owner NAME'], phone: [] },
  });
  expect(file.rows[0]!.record).toMatchObject({ name: 'Tilda Marsh', phones: [] });
  expect(describeColumns(file).join('\n')).toMatch(
    /taken: name = "Owner name"\nColumns left: "Property name", "Phone"/,
  );
  await expect(
    readFile(fixture('files/heading-owner.csv'), { columns: { name: ['Hotel'] } }),
  ).rejects.toThrow('no column "Hotel", only Owner name');
});

test('a list of several countries is given none', async () => {
  const row = (address: string) => (_, at: number) => `Inn ${at},"${address}"`;
  const rows = [
    ...Array.from({ length: 16 }, row('4 Rue Orme 75018 Paris')),
    ...Array.from({ length: 4 }, row('東京都港区芝1-2-3')),
  ];
  expect((await readFile(['name,address', ...rows].join('\n'))).inferredCountry).toBeNull();
  expect((await readFile(['name,address', ...rows.slice(0, 16)].join('\n'))).inferredCountry).toBe('FR');
});

test('every row and cell that is not taken is named', async () => {
  const file = await readFile(
    '施設名,TEL,HP,緯度,経度,営業状況\n"Inn ""Yuki"",\nannex",136220142,,42°51\'36"N,140.7,\nSora,1.36E+08,準備中,x,y,\nKita,,,,,廃業\n,,,1,2,\nSora,1.36E+08,準備中,x,y,\n合計,,,,,\n',
    { country: 'JP', columns: { lat: ['4'], lon: ['5'] } },
  );
  expect(file.rows.map(({ record }) => record)).toMatchObject([
    { name: 'Inn "Yuki", annex', phones: ['+81136220142'], position: { lat: expect.closeTo(42.86) } },
    { name: 'Sora', phones: [], website: null, position: null },
  ]);
  const told = describeRemarks(file).join('\n');
  for (const pattern of [
    /4: "1.36E\+08" was rounded/,
    /4: "準備中" is not a web/,
    /4: "x, y" is not a position/,
    /5: .*closed/,
    /6: .*no name/,
    /7: .*repeats/,
    /8: .*total/,
  ])
    expect(told).toMatch(pattern);
});

test('each row becomes a record or is counted as left out, and no two share an id', async () => {
  const row = fc.tuple(
    fc.constantFrom('Heron Hotel', 'Larch, "the" Inn', '宿', ''),
    fc.constantFrom('+441539555071', '', 'ask'),
    fc.constantFrom('4 Mill Lane', '9 Tarn Road'),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(row, { maxLength: 12 }), async (rest) => {
      const rows = [['Moss Hotel', '', '1 High St'], ...rest];
      const file = await readFile([['Name', 'Phone', 'Address'], ...rows].map(csvLine).join(''));
      expect(file.rows.length + skippedCount(file)).toBe(rows.length);
      expect(new Set(file.rows.map(({ record }) => record.id)).size).toBe(file.rows.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a register is one publisher in every file type, and another register is not', async () => {
  const properties = { Nom: 'Hôtel Héron', 'Site internet': 'heron.example' };
  const files = [
    'site internet;NOM;Latitude;Longitude\nheron.example;Hôtel Héron;48.8;2.3',
    [{ ...properties, Latitude: 48.8, Longitude: 2.3 }],
    { features: [{ id: 7, properties, geometry: { type: 'Point', coordinates: [2.3, 48.8] } }] },
    'Nom,Web\nHôtel Héron,heron.example',
  ];
  const [csv, json, geojson, other] = (await Promise.all(files.map((file) => recordsIn(file)))).flat();
  expect([json, geojson]).toEqual([csv, csv]);
  expect(csv!.source).toBe('register');
  expect(other!.publisher).not.toBe(csv!.publisher);
});

describe('a workbook', () => {
  const link = (text: string, target: string) => ({ value: text, hyperlink: { target } });
  const book = () =>
    writeXlsx({
      sheets: [
        { name: 'Notes', rows: [['Made in May']] },
        {
          name: 'North',
          rows: [
            ['Members'],
            ['Name', 'Phone', 'Website'],
            ['Heron Hotel', 1539555071, 'here'],
            ['Larch Lodge'],
            ['Moss Inn'],
          ],
          cells: new Map<string, object>([
            ['2,2', link('here', 'http://heron.example/')],
            ['3,0', link('Larch Lodge', 'http://larch.example/')],
            ['4,2', { formula: 'HYPERLINK("http://moss.example/","site")' }],
          ]),
        },
        {
          name: 'South',
          rows: [
            ['Phone', 'Name'],
            ['01539 555074', 'Tarn Hotel'],
          ],
        },
      ],
    });

  test('gives the addresses behind its links, and all sheets that are alike', async () => {
    const file = await readFile(await book(), { country: 'GB' });
    expect(file.rows).toMatchObject([
      { sheet: 'North', line: 3, record: { phones: ['+441539555071'], website: 'http://heron.example/' } },
      { record: { name: 'Larch Lodge', website: 'http://larch.example/' } },
      { record: { website: 'http://moss.example/' } },
      { sheet: 'South', record: { name: 'Tarn Hotel', phones: ['+441539555074'] } },
    ]);
    expect(describeRemarks(file)).toEqual([expect.stringContaining('"Notes" has other headings')]);
  });

  test('or one sheet alone', async () =>
    expect(await recordsIn(await book(), { sheet: 'South' })).toMatchObject([{ name: 'Tarn Hotel' }]));
});

test.each([
  ['an open quote', () => fixture('files/open-quote.csv'), /line 2 opens a quote/],
  ['an empty file', () => '', /it is empty/],
  ['headings alone', () => 'Name,Phone\n', /headings but no rows/],
  ['a table of something else', () => 'year,rain\n2024,812\n', /none of its columns \(year, rain\)/],
  ['a zip archive', () => zipSync({ 'a.csv': new Uint8Array(9) }), /unpack it/],
  ['a workbook cut short', () => fixture('files/workbook.xlsx').subarray(0, 3000), /cannot be opened/],
  ['a file past the limit', () => new Uint8Array(MOST_FILE_BYTES + 1), /reads up to 200 MB/],
])('%s is refused with its cause', (_, content, cause) => expect(readFile(content())).rejects.toThrow(cause));
