import { homeOf, landmarks, type DemoPage, type UrlOf } from './addresses.ts';
import { cards, facts, link, render, type Site } from './layout.ts';
import { japaneseAddress, lodgings, type Lodging } from './lodgings.ts';
import { scenery } from './scenery.ts';

export function touristBoard(urlOf: UrlOf): DemoPage[] {
  const urls = landmarks(urlOf);
  const site: Site = {
    name: '雪代町観光協会',
    home: urls.board,
    language: 'ja',
    hue: 200,
    menu: [
      ['泊まる Stay', '/stay/'],
      ['食べる Eat', '/eat/'],
      ['リンク Links', '/links/'],
    ],
    footer:
      '<p>一般社団法人 雪代町観光協会　〒044-0099 北海道雪代町本町1-1　TEL 0136-21-0100</p><p>© Yukishiro Tourist Association</p>',
  };
  const member = (lodging: Lodging): string => {
    const home = homeOf(lodging, urlOf);
    return `${scenery(lodging.hue)}<h3>${home ? link(lodging.name, home) : lodging.name}</h3><p class="quiet">${lodging.englishName}</p><p>${japaneseAddress(lodging)}<br>TEL ${lodging.phone}</p>`;
  };
  const page = (path: string, heading: string, body: string): DemoPage => ({
    url: urls.board + path,
    html: render(site, { title: `${heading} | ${site.name}`, body: `<h1>${heading}</h1>${body}` }),
  });
  const welcome = `<h2>雪代町へようこそ</h2><p>冬は粉雪、夏は一面のそば畑。雪代岳のふもとに広がる、人口四千人の町です。</p>${cards(
    [
      `${scenery(230)}<h3>${link('宿泊施設を探す', '/stay/')}</h3><p>Where to stay</p>`,
      `${scenery(30)}<h3>${link('町の味を楽しむ', '/eat/')}</h3><p>Where to eat</p>`,
      `${scenery(150)}<h3>${link('旅の情報', '/links/')}</h3><p>Plan your trip</p>`,
    ],
  )}`;
  const links = [
    link('Northbound Notes（旅行ブログ）', urls.blog),
    link('宿めぐり（宿泊予約）', urlOf('yadomeguri')),
    link('RoomRook (hotel booking)', urlOf('roomrook')),
    link('Hokuto Times', urls.news),
  ];
  return [
    {
      url: urls.board,
      html: render(site, {
        title: '雪代町観光協会 | 北海道雪代町の観光案内',
        hero: ['雪と湯の町、雪代', 'Yukishiro, Hokkaido'],
        body: welcome,
      }),
    },
    page(
      'stay/',
      '宿泊施設一覧',
      `<p>町内のホテル・旅館・ペンション・民宿をご案内します。</p>${cards(lodgings.map(member))}`,
    ),
    page('eat/', '飲食店', facts([[link('そば処 風車', urls.restaurant), 'TEL 0136-22-0133']])),
    page('links/', 'リンク', `<ul>${links.map((item) => `<li>${item}</li>`).join('')}</ul>`),
  ];
}

export function guideBlog(urlOf: UrlOf): DemoPage[] {
  const urls = landmarks(urlOf);
  const site: Site = {
    name: 'Northbound Notes',
    home: urls.blog,
    language: 'en',
    hue: 160,
    menu: [
      ['Tourist office', urls.board],
      ['Compare prices', urlOf('roomrook')],
    ],
    footer: '<p>© Northbound Notes, a blog about slow travel in Japan</p>',
  };
  // It leaves the guesthouse out, so that the directory has an entry that is likely but not confirmed.
  const entries = lodgings
    .filter(({ id }) => id !== 'tabibito')
    .map((lodging) => {
      const home = homeOf(lodging, urlOf);
      const contact = home ? link(`${lodging.englishName} website`, home) : 'no website, so call in Japanese';
      return `${scenery(lodging.hue)}<h3>${lodging.englishName} (${lodging.name})</h3><p>In ${lodging.place[1]}. Tel ${lodging.phone}; ${contact}.</p>`;
    });
  const title = `Where to stay in Yukishiro: ${entries.length} hotels, inns and lodges`;
  const body = `<h1>${title}</h1><p>After five winters in this corner of Hokkaido, Japan, these are the places I send friends to.</p>${cards(entries)}`;
  return [{ url: urls.blog, html: render(site, { title: `${title} | ${site.name}`, body }) }];
}

export function newspaper(urlOf: UrlOf): DemoPage[] {
  const url = landmarks(urlOf).news;
  const site: Site = {
    name: 'Hokuto Times',
    home: url,
    language: 'en',
    hue: 0,
    menu: [['Local news', '/']],
    footer: '<p>© Hokuto Times</p>',
  };
  const headline = 'Council approves a new bridge over the Yukishiro River';
  const body = `<article><p class="quiet">Local government</p><h1>${headline}</h1>${scenery(205)}
<p>The town council voted nine to two on Tuesday to replace the Asahi bridge, which has been closed to lorries since the spring floods.</p>
<p>Work begins after the thaw and should take two years. The prefecture will pay two thirds of the cost. Farmers on the east bank, who now drive eleven kilometres to the grain depot, welcomed the decision.</p>
<p>The two members who voted against said that the school roof should come first. The budget committee meets again next month.</p></article>`;
  return [
    {
      url,
      html: render(site, {
        title: `${headline} | ${site.name}`,
        body,
        structuredData: { '@type': 'NewsArticle', headline },
      }),
    },
  ];
}

export function restaurant(urlOf: UrlOf): DemoPage[] {
  const url = landmarks(urlOf).restaurant;
  const name = 'そば処 風車';
  const site: Site = {
    name,
    home: url,
    language: 'ja',
    hue: 80,
    menu: [['お品書き', '#menu']],
    footer: `<p>〒044-0099 北海道雪代町本町4-8　TEL 0136-22-0133</p><p>© ${name}</p>`,
  };
  const body = `<p>町内産のそば粉を毎朝石臼で挽いています。営業時間 11:00〜15:00、水曜定休。</p><h2 id="menu">お品書き</h2>
${facts([
  ['もりそば', '850円'],
  ['鴨せいろ', '1,400円'],
  ['舞茸の天ぷら', '600円'],
])}`;
  return [
    {
      url,
      html: render(site, {
        title: `${name} | 雪代町の手打ち蕎麦`,
        hero: [name, '挽きたて、打ちたて、茹でたて'],
        body,
      }),
    },
  ];
}
