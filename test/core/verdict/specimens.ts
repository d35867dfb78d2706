// Invented pages of the kinds that saved real pages lack. Each is as plain as such a page can be.
import type { VerdictKind } from '../../../core/protocol/verdict.ts';

export interface Specimen {
  what: string;
  url: string;
  html: string;
  kind: VerdictKind;
  name?: string;
}

export const html = (title: string, body: string, head = '') =>
  `<html><head><meta charset="utf-8"><title>${title}</title>${head}</head><body>${body}</body></html>`;

export const menu = (...labels: string[]) =>
  labels.map((label, at) => `<a href="p${at}.html">${label}</a>`).join(' ');

export const jsonLd = (item: object) => `<script type="application/ld+json">${JSON.stringify(item)}</script>`;

const links = (folder: string, ...names: string[]) =>
  `<ul>${names.map((name, at) => `<li><a href="${folder}${at + 11}">${name}</a></li>`).join('')}</ul>`;

const specimen =
  (kind: VerdictKind) =>
  (what: string, url: string, page: string, name?: string): Specimen => ({
    what,
    url,
    html: page,
    kind,
    name,
  });
const [official, engine, third, list, other] = [
  specimen('official'),
  specimen('booking-engine'),
  specimen('third-party'),
  specimen('list'),
  specimen('other'),
];

const JP = '<p>〒044-0081 北海道虻田郡倶知安町山田12-3</p><p>TEL 0136-22-0142</p>';
const TR = '<p>Kumbahçe Mah. Liman Cad. No:12, 48400 Bodrum/Muğla</p><p>Tel: 0252 316 01 42</p>';
const hotel = (name: string) => jsonLd({ '@type': 'Hotel', name, aggregateRating: { ratingValue: 8.7 } });

export const specimens: Specimen[] = [
  official(
    'a bare Japanese inn',
    'http://k7m2.example/',
    html('ペンション雪うさぎ', `<h1>ペンション雪うさぎ</h1>${JP}`),
    'ペンション雪うさぎ',
  ),
  official(
    'a bare Turkish inn',
    'http://isik-otel.example/',
    html('Işık Otel', `<h1>Işık Otel</h1>${TR}`),
    'Işık Otel',
  ),
  official(
    'a bare inner page',
    'http://k7m2.example/access.html',
    html('アクセス | 民宿 大漁丸', `<h1>アクセス</h1>${JP}<a href="/">トップ</a>`),
    '民宿 大漁丸',
  ),
  official(
    'a bare Turkish inner page',
    'http://p48.example/iletisim.html',
    html('İletişim - ILICA PANSİYON', `<h1>İletişim</h1>${TR}`),
    'ILICA PANSİYON',
  ),
  official(
    "an inn under a provider's path",
    'http://www2.isp.example/~yuki/',
    html('ﾛｯｼﾞゆきのホームページへようこそ', `${menu('お部屋', '料金')}${JP}`),
    'ロッジゆき',
  ),
  official(
    "an inn in a provider's folder",
    'http://isp.example/users/u1234/room.html',
    html('客室｜旅館 松風', `${menu('トップ', '客室', 'アクセス')}<h1>旅館 松風</h1>${JP}`),
    '旅館 松風',
  ),
  official(
    'a name with no lodging word',
    'http://yukiakari.example/',
    html('雪あかり', `<h1>雪あかり</h1><p>1泊2食 9,800円。チェックイン15時。</p>${JP}`),
    '雪あかり',
  ),
  official(
    'its inner page',
    'http://w31.example/p2.html',
    html(
      '四季の便り | 雪あかり',
      `${menu('客室', 'お料理', '四季の便り', 'アクセス')}<h1>四季の便り</h1><p>ご宿泊のお客様は朝食の後にどうぞ。</p>${JP}<p>© 雪あかり</p>`,
    ),
    '雪あかり',
  ),
  official(
    'a Turkish name with no lodging word',
    'http://zeytindali.example/',
    html(
      'Zeytin Dalı',
      `${menu('Odalar', 'İletişim')}<h1>Zeytin Dalı</h1><p>Sekiz oda, kahvaltı dahil konaklama.</p>${TR}`,
    ),
    'Zeytin Dalı',
  ),
  official(
    'a frameset',
    'http://isp.example/~sansou/',
    '<title>白樺山荘</title><frameset><frame src="menu.html"><frame src="main.html"></frameset>',
    '白樺山荘',
  ),
  official(
    'a title full of slogans',
    'https://tsukimi.example/',
    html(
      '【公式】山田温泉 月見旅館｜源泉かけ流しと地酒が自慢の宿',
      `${menu('客室', '温泉', 'ご予約')}<p>当館は最安値を保証します。</p>${JP}<p>© Tsukimi Ryokan</p>`,
    ),
    '月見旅館',
  ),
  official(
    "a site builder's subdomain",
    'https://mavi-ev.sitebuilder.example/',
    html(
      'Ana Sayfa | Mavi Ev Pansiyon',
      `${menu('Odalar', 'Galeri')}<h1>Mavi Ev Pansiyon</h1>${TR}<p>Powered by <a href="https://sitebuilder.example/">Sitebuilder</a></p>`,
    ),
    'Mavi Ev Pansiyon',
  ),
  official(
    "a site builder's default copyright",
    'https://tanaka77.pagemaker.example/contact',
    html(
      'お問い合わせ | ゲストハウス灯',
      `${menu('お部屋', 'アクセス')}${JP}<footer>© 2025 Pagemaker</footer>`,
    ),
    'ゲストハウス灯',
  ),
  official(
    'an inn that quotes reviews and links to portals',
    'https://www.larchinn.example/',
    html(
      'The Larch Inn - Boutique Hotel in Stowe, VT',
      `${menu('Rooms', 'Dining', 'Reviews')}<h1>Welcome to The Larch Inn</h1><p>Our rooms face the hills. Rated 9.4 in 300 reviews.</p><a href="https://www.booking.com/hotel/us/larch.html?aid=1">Booking.com</a><footer>© 2026 Birchwood Holdings LLC</footer>`,
      hotel('The Larch Inn'),
    ),
    'The Larch Inn',
  ),
  official(
    "an inn's restaurant page",
    'https://denizotel.example/restoran',
    html(
      'Restoran | Deniz Otel',
      `${menu('Odalar', 'Restoran')}<h1>Restoran</h1><p>Çalışma saatleri 12-23.</p><p>© Deniz Otel</p>`,
    ),
    'Deniz Otel',
  ),
  official(
    "a known chain's page",
    'https://www.hilton.com/en/hotels/abcde-lakeview/',
    html(
      'Hilton Lakeview | Hotels in Springfield',
      '<h1>Hilton Lakeview</h1><a href="/login">Sign in</a><p>412 reviews. Check-in time 3 pm.</p>',
      hotel('Hilton Lakeview'),
    ),
    'Hilton Lakeview',
  ),
  official(
    "an unknown chain's page",
    'https://arcahotels.example/hotels/kutchan/',
    html(
      'アルカホテル倶知安 | アルカホテルズ',
      `${menu('客室', '朝食', 'アクセス')}<h1>アルカホテル倶知安</h1>${JP}<footer>© Arca Hotels</footer>`,
    ),
    'アルカホテル倶知安',
  ),
  official(
    "a bare page of an unknown chain's",
    'https://verda.example/oteller/bodrum',
    html(
      'Verda Otel Bodrum | Verda Otelleri',
      `<h1>Verda Otel Bodrum</h1><p>Otelimiz denize sıfırdır.</p>${TR}<footer>© Verda Otelleri</footer>`,
    ),
    'Verda Otel Bodrum',
  ),
  official(
    'an inn in Korean',
    'https://badapension.example/',
    html('바다펜션', `${menu('객실안내', '오시는길')}<p>입실 15시, 퇴실 11시</p>`),
    '바다펜션',
  ),
  official(
    'a name that only ends as inns do',
    'http://a1.example/',
    html('白樺荘', `<h1>白樺荘</h1>${menu('お部屋', 'アクセス')}${JP}`),
    '白樺荘',
  ),
  official(
    'a plain name and a few words on rooms',
    'http://a1.example/',
    html(
      '風のたより',
      `<h1>風のたより</h1><p>ご宿泊のご予約はお電話で。客室は全6室、温泉もあります。</p>${JP}`,
    ),
    '風のたより',
  ),
  official(
    'the same in Turkish',
    'http://a1.example/',
    html(
      'Mavi Kapı',
      `<h1>Mavi Kapı</h1><p>Konaklama için rezervasyon: deniz manzaralı odalar ve kahvaltı.</p>${TR}`,
    ),
    'Mavi Kapı',
  ),
  official(
    'a title that names only the page',
    'http://a1.example/access.html',
    html('アクセス', `<h1>ペンション ゆき</h1>${JP}<a href="index.html">トップ</a>`),
    'ペンション ゆき',
  ),
  official(
    'a frame with no title',
    'http://isp.example/~a/main.html',
    html('', `<p>ペンションゆきへようこそ</p><p>1泊2食 8000円</p>${JP}`),
    'ペンションゆき',
  ),
  official(
    'a frame with a name in bold',
    'http://isp.example/~a/main.html',
    html('main', `<b>民宿 大漁丸</b>${JP}`),
    '民宿 大漁丸',
  ),
  official(
    "an inn's links to its neighbours",
    'http://yuki.example/link.html',
    html(
      'リンク集 | ペンションゆき',
      `${menu('客室', 'アクセス')}<ul><li><a href="http://a.example/">月見旅館</a><li><a href="http://b.example/">ロッジ白樺</a><li><a href="http://c.example/">ホテル青葉</a><li><a href="http://d.example/">倶知安観光協会</a></ul><p>© ペンションゆき</p>`,
    ),
    'ペンションゆき',
  ),
  official(
    'an inn with the tourist board in its footer',
    'http://a1.example/',
    html(
      'ホテル青葉 | 倶知安の温泉ホテル',
      `<h1>ホテル青葉</h1>${menu('客室')}${JP}<footer>倶知安観光協会 加盟 0136-22-9999</footer>`,
    ),
    'ホテル青葉',
  ),
  official(
    'a page that links to a booking engine',
    'http://a1.example/reserve.html',
    html(
      '宿泊予約 | ホテル青葉',
      `<h1>宿泊予約</h1><a href="http://book.engine.example/h/12">ホテル青葉 オンライン予約</a>${JP}`,
    ),
    'ホテル青葉',
  ),
  official(
    'a page of prices',
    'http://a1.example/fiyat.html',
    html('Oda Fiyatları | Işık Otel', `<h1>Oda Fiyatları</h1>${TR}`),
    'Işık Otel',
  ),
  official(
    'a holiday village',
    'http://a1.example/',
    html('Gökova Tatil Köyü', `<h1>Gökova Tatil Köyü</h1>${menu('Odalar')}${TR}<p>© Gökova Tatil Köyü</p>`),
    'Gökova Tatil Köyü',
  ),
  official(
    'a name with a travel word',
    'http://a1.example/',
    html('Travellers Rest Hostel', `<h1>Travellers Rest Hostel</h1>${menu('Dorms', 'Location')}`),
    'Travellers Rest Hostel',
  ),
  official(
    'a name that starts like a ranking',
    'http://a1.example/',
    html('Best Western Lakeside Inn', `<h1>Best Western Lakeside Inn</h1>${menu('Rooms', 'Location')}`),
    'Best Western Lakeside Inn',
  ),
  official(
    "a company's copyright line",
    'http://a1.example/',
    html(
      'Işık Otel | Bodrum',
      `<h1>Işık Otel</h1>${menu('Odalar', 'İletişim')}${TR}<p>© Işık Turizm Ltd. Şti.</p>`,
    ),
    'Işık Otel',
  ),
  official(
    'a "tourist hotel"',
    'http://a1.example/',
    html('倶知安観光ホテル', `<h1>倶知安観光ホテル</h1>${JP}<p>© 倶知安観光ホテル</p>`),
    '倶知安観光ホテル',
  ),
  official(
    "an inn's own blog",
    'http://yuki.example/blog/2026/01/snow.html',
    html(
      '初雪です | ペンションゆき ブログ',
      `${menu('客室', 'アクセス')}<h1>初雪です</h1><p>今朝は寒い朝でした。</p>${JP}<p>© ペンションゆき</p>`,
    ),
    'ペンションゆき',
  ),
  official(
    'a hotel with a restaurant',
    'http://a1.example/',
    html('Deniz Otel & Restoran', `<h1>Deniz Otel & Restoran</h1>${TR}`),
    'Deniz Otel & Restoran',
  ),
  official(
    'a chain that links to its other hotels',
    'http://sakurahotels.example/hotels/kutchan/',
    html(
      'サクラホテル倶知安',
      `<h1>サクラホテル倶知安</h1>${JP}<a href="/">ホテル一覧</a><p>© サクラホテルグループ</p>`,
    ),
    'サクラホテル倶知安',
  ),
  official(
    'a hotel with many numbers',
    'http://a1.example/',
    html(
      'ホテル青葉',
      `<h1>ホテル青葉</h1>${JP}<p>予約 0136-22-0144</p><p>宴会 0136-22-0145</p><p>携帯 090-1234-5678</p><p>FAX 0136-22-0146</p>`,
    ),
    'ホテル青葉',
  ),

  engine(
    'a known booking engine',
    'https://reserve.489ban.net/client/tsukimi/0/plan',
    html('宿泊プラン一覧 | 月見旅館', '<h1>月見旅館</h1><p>チェックイン日を選択。1泊2食 12,000円</p>'),
    '月見旅館',
  ),
  engine(
    'an engine that says what it is',
    'https://book.odasoft.example/h/204',
    html(
      'Işık Otel - Online Rezervasyon',
      '<h1>Işık Otel</h1><form><input name="checkin"></form><p>Çift kişilik oda</p><p>Odasoft rezervasyon sistemi</p>',
    ),
    'Işık Otel',
  ),

  third(
    'a bare Japanese portal',
    'http://tomaro.example/h/12',
    html('ペンション雪うさぎ - とまろ', `<h1>ペンション雪うさぎ</h1>${JP}<p>© とまろ</p>`),
    'ペンション雪うさぎ',
  ),
  third(
    'a portal with a lodging word in its name',
    'http://yadomeguri.example/yado/tsukimiya/',
    html(
      '月見屋の宿泊予約｜宿めぐり',
      `<a href="/">宿めぐり</a><h1>月見屋</h1>${JP}<p>口コミ 4.2。1泊2食 9,000円</p><p>© 宿めぐり</p>`,
    ),
    '月見屋',
  ),
  third(
    'a terse portal named like an inn',
    'http://yadomaru.example/h/3',
    html('雪あかり の宿泊予約 - 宿まる', `<h1>雪あかり</h1>${JP}<p>© 宿まる</p>`),
    '雪あかり',
  ),
  third(
    "a link farm's review",
    'http://best7.example/',
    html('Işık Otel yorumları', '<h1>Tavsiyeler</h1><a href="http://k2.example/">Işık Otel resmi sitesi</a>'),
    'Işık Otel',
  ),
  third(
    'a portal named like an inn, with a bare title',
    'http://yadomaru.example/tsukimi',
    html('月見旅館 - 宿まる', `<a href="/">宿まる</a><h1>月見旅館</h1>${JP}<p>© 宿まる</p>`),
    '月見旅館',
  ),
  third(
    'a portal named like a hotel',
    'http://otelkolay.example/isik-otel',
    html(
      'Işık Otel | Otel Kolay',
      `<a href="/">Otel Kolay</a><h1>Işık Otel</h1>${TR}<p>Puan: 8,4</p><p>© Otel Kolay</p>`,
    ),
    'Işık Otel',
  ),
  third(
    'a Turkish portal',
    'https://tatilsepetim.example/otel/isik-otel-bodrum',
    html(
      'Işık Otel Fiyatları ve Yorumları - Tatilsepetim',
      `<h1>Işık Otel</h1>${menu('Odalar', 'Konum', 'Yorumlar')}<h2>Benzer oteller</h2>${links('/otel/', 'Deniz Otel', 'Ada Pansiyon', 'Kale Otel', 'Liman Motel')}<footer>Çağrı merkezi 0850 000 01 42</footer>`,
      hotel('Işık Otel'),
    ),
    'Işık Otel',
  ),
  third(
    'a portal that calls itself official',
    'https://stayfinder.example/hotel/88123',
    html(
      'The Larch Inn, Stowe – Updated 2026 Prices | Stayfinder Official Site',
      '<a href="/join">List your property</a><h1>The Larch Inn</h1><p>1,204 verified reviews. This property is in high demand.</p>',
      hotel('The Larch Inn'),
    ),
    'The Larch Inn',
  ),
  third(
    'a known portal',
    'https://www.jalan.net/yad300001/',
    html(
      '月見旅館 - 宿泊予約は＜じゃらんnet＞',
      `<h1>月見旅館</h1>${menu('客室', '温泉', 'アクセス')}<p>当館へようこそ。</p>`,
    ),
    '月見旅館',
  ),
  third(
    "a tourist board's entry",
    'http://kutchan-kanko.example/stay/yukiusagi.html',
    html(
      'ペンション雪うさぎ｜倶知安観光協会',
      `<h1>ペンション雪うさぎ</h1>${JP}<a href="http://k7m2.example/">ホームページ</a><footer>倶知安観光協会 0136-22-9999</footer>`,
    ),
    'ペンション雪うさぎ',
  ),
  third(
    'an entry with no publisher in its title',
    'http://town.example/spot/31.html',
    html('民宿 大漁丸', `<h1>民宿 大漁丸</h1>${JP}<p><a href="http://k7m2.example/">公式サイト</a></p>`),
    '民宿 大漁丸',
  ),
  third(
    'a reseller',
    'https://isik-otel.bodrum-hotels.example/',
    html(
      'Işık Otel Bodrum',
      `<h1>Işık Otel</h1>${TR}<a href="https://pay.example/r?aid=77">Rezervasyon</a><p>© bodrum-hotels.example</p>`,
    ),
    'Işık Otel',
  ),
  third(
    'a reseller with a disclaimer',
    'https://larch-inn-stowe.example/',
    html(
      'The Larch Inn',
      `${menu('Rooms', 'Location')}<h1>The Larch Inn</h1><p>This is not the official website of the hotel.</p><p>© The Larch Inn</p>`,
    ),
    'The Larch Inn',
  ),
  third(
    'a blog post',
    'http://hanako.example/2026/01/ski.html',
    html(
      'ロッジゆきに泊まってきました - はなこの日々',
      '<h1>はなこの日々</h1><h2>ロッジゆきに泊まってきました</h2><p>お部屋は広く、夕食も最高でした。</p>',
    ),
    'ロッジゆき',
  ),
  third(
    'a page on a social network',
    'https://www.facebook.com/isikotel/',
    html('Işık Otel | Bodrum', `<h1>Işık Otel</h1>${TR}`),
    'Işık Otel',
  ),
  third(
    'a portal with no copyright line',
    'http://stayhub.example/hotel/yuki',
    html('ペンションゆき | StayHub', `<h1>ペンションゆき</h1>${JP}<a href="/">StayHub</a>`),
    'ペンションゆき',
  ),
  third(
    'a portal on a host that says nothing',
    'http://p1.example/h/5.html',
    html('Işık Otel - Bodrum | Yolcu', `<h1>Işık Otel</h1>${TR}<p>Hemen rezervasyon yapın</p>`),
    'Işık Otel',
  ),
  third(
    'a portal on a name with no lodging word',
    'http://tomaro.example/h/12',
    html('雪あかり - とまろ', `<h1>雪あかり</h1><p>宿泊予約・口コミ</p>${JP}<p>© とまろ</p>`),
    '雪あかり',
  ),
  third(
    'the same on a Turkish portal',
    'http://yolcu.example/otel/mavi-kapi',
    html(
      'Mavi Kapı - Yolcu',
      `<h1>Mavi Kapı</h1><p>Konaklama fiyatları ve yorumlar. Oda kahvaltı.</p>${TR}<p>© Yolcu</p>`,
    ),
    'Mavi Kapı',
  ),
  third(
    'a Japanese reseller',
    'http://yuki.hotel-yoyaku.example/',
    html(
      'ペンションゆき 予約',
      `<h1>ペンションゆき</h1>${JP}<a href="http://portal.example/h/1?aff=3">予約する</a>`,
    ),
    'ペンションゆき',
  ),
  third(
    'a reseller that links to its other subdomains',
    'http://isik-otel.ratego.example/',
    html(
      'Işık Otel',
      `<h1>Işık Otel</h1>${TR}<a href="http://ratego.example/">RateGo</a><p>© RateGo</p><a href="http://ada.ratego.example/">Ada Pansiyon</a> <a href="http://kale.ratego.example/">Kale Otel</a>`,
    ),
    'Işık Otel',
  ),

  list(
    "a tourist board's list",
    'http://kutchan-kanko.example/stay/',
    html('泊まる｜倶知安観光協会', links('/stay/', 'ペンション雪うさぎ', '月見旅館', '雪あかり')),
  ),
  list(
    'a terse portal named like an inn',
    'http://yadomaru.example/',
    html('倶知安の宿一覧 - 宿まる', `${links('/h/', '月見旅館', 'ロッジゆき', 'ホテル青葉')}<p>© 宿まる</p>`),
  ),
  list(
    'a table of numbers',
    'http://town.example/a.html',
    html(
      '倶知安の宿',
      `<table>${['雪あかり', '月見屋', '松風', '灯', '白樺', '大漁丸'].map((name, at) => `<tr><td>${name}<td>0136-22-014${at}`).join('')}</table>`,
    ),
  ),
  list(
    'a Turkish list',
    'https://gezgin.example/bodrum',
    html('Bodrum Otelleri', links('/otel/', 'Işık Otel', 'Ada Pansiyon', 'Kale Otel')),
  ),
  list(
    'a "best of" article',
    'https://roam.example/stowe',
    html(
      'The 8 Best Places to Stay in Stowe',
      '<h2>The Larch Inn</h2><p>From $180 per night.</p><h2>Maple Lodge</h2><h2>Hotel Vert</h2>',
    ),
  ),
  list(
    'a page of links',
    'http://links7.example/',
    html(
      'おすすめリンク集',
      links(
        'http://far.example/',
        'ペンション雪うさぎ',
        '月見旅館',
        'ロッジゆき',
        '民宿 大漁丸',
        'ホテル白樺',
      ),
    ),
  ),
  list(
    "a board's front page",
    'http://kanko.example/',
    html(
      '倶知安町観光案内',
      `<h1>倶知安町観光案内</h1><ul><li><a href="http://a.example/">月見旅館</a> 0136-22-0141<li><a href="http://b.example/">ロッジ白樺</a> 0136-22-0142<li><a href="http://c.example/">ホテル青葉</a> 0136-22-0143</ul>`,
    ),
  ),
  list(
    "a conference's list",
    'http://conf.example/stay.html',
    html(
      'Practical information | GeoConf 2026',
      `<h1>Where to stay</h1><p>Larch Inn, 5 min walk, single room $90</p><p>Hotel Vert, 10 min walk</p><p>Maple Lodge, by bus</p>`,
    ),
  ),
  list(
    'a Japanese title with no plural',
    'http://tomaro.example/area/1?page=2',
    html(
      '倶知安のホテル - とまろ',
      `<ul><li><a href="/h/1">月見旅館</a><li><a href="/h/2">雪あかり</a><li><a href="/h/3">ホテル青葉</a></ul><p>© とまろ</p>`,
    ),
  ),

  other(
    'a restaurant',
    'http://sobaya.example/',
    html(
      '手打ち蕎麦 やまと',
      `${menu('お品書き', 'アクセス')}<p>温泉街の旅館から徒歩3分。ご宿泊の方もどうぞ。営業時間 11-15時、水曜定休。</p>${JP}`,
    ),
  ),
  other(
    'a Turkish restaurant',
    'http://liman.example/',
    html(
      'Liman Balık Restoranı',
      `<h1>Liman Balık Restoranı</h1><p>Otellere yakın. Kahvaltı ve akşam yemeği. Misafirlerimiz için rezervasyon.</p>${TR}`,
    ),
  ),
  other(
    'a shop with no word for its kind',
    'http://marui.example/',
    html('まるい', `<h1>まるい</h1><p>地元の野菜を販売。ご予約はお電話で。</p>${JP}`),
  ),
  other(
    'a pet hotel',
    'http://wanwan.example/',
    html(
      'ペットホテル わんわん',
      `<h1>ペットホテル わんわん</h1><p>当店でお預かりします。営業時間 9-18時。</p>${JP}`,
    ),
  ),
  other(
    'a Japanese liquor shop',
    'http://sake.example/',
    html('山田酒店', `<h1>山田酒店</h1><p>地酒とワインのお店です。</p>${JP}`),
  ),
  other(
    'a pension fund',
    'https://fund.example/',
    html(
      'Teachers Pension Fund',
      '<h1>Teachers Pension Fund</h1><p>Plan your retirement. See rates and benefits.</p>',
    ),
  ),
  other(
    'words that only contain lodging words',
    'http://juku.example/',
    html('新宿の宿題教室 dinner', '<p>ワインとデザイン。</p>'),
  ),
  other('an empty page', 'http://hotel-yuki.example/', ''),
  other(
    'a list of restaurants',
    'http://kanko.example/eat.html',
    html(
      '飲食店一覧 | 倶知安観光協会',
      `${menu('宿泊', '食べる')}<ul><li>やまと食堂 0136-22-0141<li>カフェ森 0136-22-0142<li>そば処 雪 0136-22-0143</ul>`,
    ),
  ),
  other(
    'a bathhouse',
    'http://yu.example/',
    html(
      '山田温泉 ゆらりの湯',
      `<h1>ゆらりの湯</h1>${menu('温泉', 'アクセス')}<p>日帰り入浴 700円。露天風呂、大浴場。営業時間 10-21時</p>${JP}`,
    ),
  ),
  other(
    'a taxi firm',
    'http://t.example/',
    html('倶知安ハイヤー', `<h1>倶知安ハイヤー</h1><p>ホテル・旅館への送迎、ご予約承ります。</p>${JP}`),
  ),
  other(
    'a fish restaurant with a plain name',
    'http://t.example/',
    html(
      'Liman',
      `<h1>Liman</h1><p>Kahvaltı, meze ve balık. Otel misafirlerine indirim. Rezervasyon.</p>${TR}`,
    ),
  ),
  other(
    'a ski resort',
    'http://t.example/',
    html('ニセコ雪山スキーリゾート', `<h1>ニセコ雪山スキーリゾート</h1><p>リフト券 ゲレンデ情報</p>${JP}`),
  ),
  other(
    'a chemist in a quarter named Konak',
    'http://t.example/',
    html('Konak Eczanesi', `<h1>Konak Eczanesi</h1>${TR}`),
  ),
  other(
    'news of a lodging tax',
    'http://news.example/a/1',
    html(
      '町議会が宿泊税を可決 - 倶知安新聞',
      `<h1>町議会が宿泊税を可決</h1><p>町議会は10日、条例案を可決した。来年度から施行する。</p>`,
    ),
  ),
];
