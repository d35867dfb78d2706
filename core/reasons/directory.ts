import type { Wording } from './wording.ts';

/** The credit that the licence asks for wherever its data shows. */
const OSM = '© OpenStreetMap contributors, ODbL: https://www.openstreetmap.org/copyright';

export const directoryWording = {
  'linked-by': {
    en: '{site} links to it under this name.',
    ja: '{site} がこの施設のサイトとしてリンクしています。',
    tr: '{site}, bu işletmenin sitesi olarak bağlantı veriyor.',
  },
  'linked-by-ring': {
    en: '{site} links to it, but is one of a ring of sites and does not count.',
    ja: '{site} からのリンクは、同じ宣伝を繰り返すサイト群のものなので数えません。',
    tr: '{site} bağlantı veriyor, ancak bir bağlantı halkasının parçası olduğundan sayılmıyor.',
  },
  'listed-by': {
    en: '{site} lists this place.',
    ja: '{site} にこの施設が載っています。',
    tr: '{site} bu işletmeyi listeliyor.',
  },
  'own-word': {
    en: "{site} presents itself as this place's own site.",
    ja: '{site} はこの施設自身のサイトとして書かれています。',
    tr: '{site} kendini bu işletmenin sitesi olarak sunuyor.',
  },
  'chain-domain': {
    en: '{site} is the domain of a known chain.',
    ja: '{site} は既知のチェーンのドメインです。',
    tr: '{site} bilinen bir zincirin alan adı.',
  },
  'named-by-openstreetmap': {
    en: `OpenStreetMap gives this site. ${OSM}`,
    ja: `OpenStreetMap にこのサイトが登録されています。${OSM}`,
    tr: `OpenStreetMap bu siteyi gösteriyor. ${OSM}`,
  },
  'named-by-wikidata': {
    en: 'Wikidata gives this as the official site.',
    ja: 'ウィキデータに公式サイトとして登録されています。',
    tr: 'Vikiveri bunu resmî site olarak gösteriyor.',
  },
  'named-by-import': {
    en: 'An imported file gives this site.',
    ja: '取り込んだファイルにこのサイトが載っています。',
    tr: 'İçe aktarılan bir dosya bu siteyi gösteriyor.',
  },
  'named-by-user': {
    en: 'Your own list gives this site.',
    ja: 'あなたのリストにこのサイトが載っています。',
    tr: 'Kendi listeniz bu siteyi gösteriyor.',
  },
  'record-openstreetmap': {
    en: `OpenStreetMap has this place. ${OSM}`,
    ja: `OpenStreetMap にこの施設があります。${OSM}`,
    tr: `Bu işletme OpenStreetMap'te var. ${OSM}`,
  },
  'record-wikidata': {
    en: 'Wikidata has this place.',
    ja: 'ウィキデータにこの施設があります。',
    tr: "Bu işletme Vikiveri'de var.",
  },
  'record-import': {
    en: 'An imported file has this place.',
    ja: '取り込んだファイルにこの施設があります。',
    tr: 'Bu işletme içe aktarılan bir dosyada var.',
  },
  'record-user': {
    en: 'Your own list has this place.',
    ja: 'あなたのリストにこの施設があります。',
    tr: 'Bu işletme kendi listenizde var.',
  },
  'labelled-own': {
    en: 'You labelled this site as official.',
    ja: 'あなたが公式サイトとラベル付けしました。',
    tr: 'Bu siteyi resmî olarak etiketlediniz.',
  },
  'labelled-not-own': {
    en: "You labelled this site as someone else's.",
    ja: 'あなたが施設以外のサイトとラベル付けしました。',
    tr: 'Bu siteyi başkasına ait olarak etiketlediniz.',
  },
  corrected: {
    en: 'You corrected this entry.',
    ja: 'あなたがこの項目を修正しました。',
    tr: 'Bu kaydı siz düzelttiniz.',
  },
  'site-is-copy': {
    en: '{site} repeats the text of the official site.',
    ja: '{site} は公式サイトと同じ文章を載せています。',
    tr: '{site}, resmî sitenin metnini yineliyor.',
  },
  'site-phone-differs': {
    en: '{site} gives a phone number that other sources do not.',
    ja: '{site} の電話番号は他の情報源と異なります。',
    tr: '{site}, diğer kaynaklardan farklı bir telefon veriyor.',
  },
  'site-in-doubt': {
    en: 'The evidence does not show which site, if any, is its own.',
    ja: 'どのサイトが公式か、根拠が足りません。',
    tr: 'Kanıtlar hangi sitenin işletmeye ait olduğunu göstermiyor.',
  },
  'site-not-found-yet': {
    en: 'No official site is known. It may have none.',
    ja: '公式サイトは見つかっていません。存在しない場合もあります。',
    tr: 'Bilinen bir resmî sitesi yok. Hiç olmayabilir de.',
  },
  'site-gone-parked': {
    en: '{site} has become a parked domain.',
    ja: '{site} は使われていないドメインになりました。',
    tr: '{site} park edilmiş bir alan adına dönüştü.',
  },
  'site-gone-not-found': {
    en: 'The site at {site} has been taken down.',
    ja: '{site} のサイトはなくなりました。',
    tr: '{site} adresindeki site kaldırılmış.',
  },
  'site-gone-unreachable': {
    en: '{site} no longer answers.',
    ja: '{site} に接続できなくなりました。',
    tr: '{site} artık yanıt vermiyor.',
  },
  'site-gone-moved': {
    en: '{site} now leads to another address.',
    ja: '{site} は別のアドレスに移りました。',
    tr: '{site} artık başka bir adrese yönlendiriyor.',
  },
  'site-gone-replaced': {
    en: '{site} is now about something else.',
    ja: '{site} は別の内容のサイトになりました。',
    tr: '{site} artık başka bir konuda.',
  },
  'site-back': {
    en: '{site} is back.',
    ja: '{site} が復旧しました。',
    tr: '{site} yeniden yayında.',
  },
  'paper-method': {
    en: 'Chosen by the published method. Pages with this number that link to it: {count}.',
    ja: '論文の手法で選ばれました。同じ電話番号を載せたページからのリンクは{count}件です。',
    tr: 'Yayımlanan yöntemle seçildi. Bu numarayı taşıyıp bağlantı veren sayfa sayısı: {count}.',
  },
  'verdict-linked': {
    en: '{count} independent sites link here for this place.',
    ja: '独立した{count}つのサイトがこの施設のサイトとしてリンクしています。',
    tr: '{count} bağımsız site bu işletme için buraya bağlantı veriyor.',
  },
  'verdict-linked-once': {
    en: 'One independent site links here for this place.',
    ja: '独立した1つのサイトがこの施設のサイトとしてリンクしています。',
    tr: 'Bir bağımsız site bu işletme için buraya bağlantı veriyor.',
  },
  'verdict-in-directory': {
    en: "The directory has this as the place's own site.",
    ja: '施設一覧に公式サイトとして載っています。',
    tr: 'Rehberde işletmenin kendi sitesi olarak kayıtlı.',
  },
  'verdict-booking-engine': {
    en: 'The official site sends guests here to book.',
    ja: '公式サイトが予約先として案内しているページです。',
    tr: 'Resmî site, rezervasyon için konukları buraya yönlendiriyor.',
  },
  'verdict-copy': {
    en: 'This site repeats the text of the official one.',
    ja: 'このサイトは公式サイトと同じ文章を載せています。',
    tr: 'Bu site, resmî sitenin metnini yineliyor.',
  },
  'verdict-site-elsewhere': {
    en: 'The official site of this place is {site}.',
    ja: 'この施設の公式サイトは {site} です。',
    tr: 'Bu işletmenin resmî sitesi {site}.',
  },
  'verdict-site-likely-elsewhere': {
    en: 'The official site of this place is probably {site}.',
    ja: 'この施設の公式サイトは {site} と思われます。',
    tr: 'Bu işletmenin resmî sitesi büyük olasılıkla {site}.',
  },
  'verdict-not-own': {
    en: 'The directory shows that someone else runs this site.',
    ja: 'このサイトは施設以外が運営していると分かっています。',
    tr: 'Rehbere göre bu siteyi başkası yönetiyor.',
  },
  'verdict-phone-differs': {
    en: "The phone here is not the place's own, which is {phone}.",
    ja: 'ここにある電話番号は施設の番号（{phone}）と異なります。',
    tr: 'Buradaki telefon işletmenin numarası ({phone}) değil.',
  },
  'verdict-rivals': {
    en: "Another site also claims to be this place's own.",
    ja: 'この施設の公式を名乗るサイトが他にもあります。',
    tr: 'Başka bir site de bu işletmeye ait olduğunu öne sürüyor.',
  },
  'verdict-unvouched': {
    en: 'No independent source vouches for this site.',
    ja: 'このサイトを裏付ける独立した情報源がありません。',
    tr: 'Bu siteyi doğrulayan bağımsız bir kaynak yok.',
  },
  'verdict-namesake': {
    en: 'A place with this name or phone has its site elsewhere.',
    ja: '同じ名前または電話番号の施設に、別の公式サイトがあります。',
    tr: 'Aynı ada veya telefona sahip bir işletmenin sitesi başka bir adreste.',
  },
  'verdict-was-gone': {
    en: 'This site had gone when it was last checked.',
    ja: '前回の確認時、このサイトはなくなっていました。',
    tr: 'Son denetimde bu site yayında değildi.',
  },
  'verdict-labelled-page': {
    en: 'You labelled this page.',
    ja: 'あなたがこのページにラベルを付けました。',
    tr: 'Bu sayfayı siz etiketlediniz.',
  },
  'verdict-labelled-site': {
    en: 'You labelled this site.',
    ja: 'あなたがこのサイトにラベルを付けました。',
    tr: 'Bu siteyi siz etiketlediniz.',
  },
} satisfies Wording;
