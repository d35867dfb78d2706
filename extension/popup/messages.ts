import { translator } from '../ui/i18n.ts';

export const t = translator({
  reading: { en: 'PageReport this page…', ja: 'ページを読み取っています…', tr: 'Sayfa okunuyor…' },
  unreadable: {
    en: 'Noren cannot read this page',
    ja: 'このページは読み取れません',
    tr: 'Noren bu sayfayı okuyamıyor',
  },
  unreadableWhy: {
    en: 'The browser’s own pages, PDFs and error pages are closed to it. If this is an ordinary web page, reload it.',
    ja: 'ブラウザ自身のページ、PDF、エラーページは対象外です。通常のウェブページの場合は再読み込みしてください。',
    tr: 'Tarayıcının kendi sayfaları, PDF’ler ve hata sayfaları okunamaz. Bu sıradan bir web sayfasıysa yeniden yükleyin.',
  },
  noAccess: {
    en: 'Noren has no access to sites',
    ja: 'サイトへのアクセス権がありません',
    tr: 'Noren’in sitelere erişimi yok',
  },
  noAccessWhy: {
    en: 'It has to read a page to judge it. What it reads stays in this browser.',
    ja: '判定にはページの読み取りが必要です。読み取った内容はこのブラウザの外に出ません。',
    tr: 'Bir sayfayı değerlendirmek için okuması gerekir. Okudukları bu tarayıcıda kalır.',
  },
  allowAccess: { en: 'Allow access', ja: 'アクセスを許可', tr: 'Erişime izin ver' },
  paused: { en: 'Paused on this site', ja: 'このサイトでは一時停止中', tr: 'Bu sitede duraklatıldı' },
  pausedWhy: {
    en: 'Noren shows no badge and no notice on {site}.',
    ja: '{site} ではバッジもお知らせも表示しません。',
    tr: 'Noren, {site} sitesinde rozet ve uyarı göstermez.',
  },
  pause: { en: 'Pause on this site', ja: 'このサイトで一時停止', tr: 'Bu sitede duraklat' },
  resume: { en: 'Resume on this site', ja: 'このサイトで再開', tr: 'Bu sitede sürdür' },
  privateWindow: {
    en: 'Noren keeps nothing from a private window, so labelling and crawling are off here.',
    ja: 'プライベートウィンドウの内容は保存しないため、ラベル付けとクロールは使えません。',
    tr: 'Noren gizli pencerelerden hiçbir şey saklamaz; burada etiketleme ve tarama kapalıdır.',
  },

  explainOfficial: {
    en: 'Evidence from outside this page shows that it is the lodging’s own.',
    ja: 'ページの外の情報から、宿自身のサイトだと確認できました。',
    tr: 'Sayfa dışındaki kanıtlar, sitenin tesise ait olduğunu gösteriyor.',
  },
  explainLikelyOfficial: {
    en: 'This rests on the page’s own word, and a copy would say the same.',
    ja: '根拠はこのページ自身の記載だけです。コピーサイトでも同じように見えます。',
    tr: 'Bu yalnızca sayfanın kendi beyanına dayanıyor; bir kopya da aynısını söylerdi.',
  },
  'explain-booking-engine': {
    en: 'The lodging takes its bookings here, on another company’s site.',
    ja: '宿が予約の受付に使っている、別会社のページです。',
    tr: 'Tesis, rezervasyonlarını başka bir şirkete ait bu sitede alıyor.',
  },
  'explain-third-party': {
    en: 'The lodging does not publish this page.',
    ja: '宿以外が公開しているページです。',
    tr: 'Bu sayfayı tesis değil, başkası yayımlıyor.',
  },
  'explain-list': {
    en: 'This page is about many lodgings.',
    ja: '複数の宿を紹介するページです。',
    tr: 'Bu sayfa birçok tesis hakkında.',
  },
  'explain-unsure': {
    en: 'The evidence on who runs this site is weak or conflicting.',
    ja: '運営者についての根拠が弱いか、食い違っています。',
    tr: 'Siteyi kimin işlettiğine dair kanıtlar zayıf ya da çelişkili.',
  },
  'explain-posing': {
    en: 'This page presents itself as the lodging’s, but its confirmed site is elsewhere.',
    ja: '宿のページを名乗っていますが、確認済みの公式サイトは別にあります。',
    tr: 'Bu sayfa tesise aitmiş gibi görünüyor, ancak doğrulanmış site başka yerde.',
  },
  'explain-other': {
    en: 'Open a lodging’s page to see whether it is the official site.',
    ja: '宿のページを開くと、公式サイトかどうかを表示します。',
    tr: 'Resmî site olup olmadığını görmek için bir tesisin sayfasını açın.',
  },
  explainLikely: {
    en: '{sentence} That rests on the page’s own word.',
    ja: '{sentence}根拠はページ自身の記載です。',
    tr: '{sentence} Bu, sayfanın kendi beyanına dayanıyor.',
  },
  explainLabel: {
    en: 'Your label always wins.',
    ja: 'あなたが付けたラベルを優先しています。',
    tr: 'Bunu siz seçtiniz; etiketiniz her zaman önceliklidir.',
  },
  yourLabel: { en: 'Your label', ja: 'あなたのラベル', tr: 'Etiketiniz' },
  rivals: {
    en: 'Other sites that claim this lodging',
    ja: 'この宿を名乗るほかのサイト',
    tr: 'Bu tesise ait olduğunu öne süren diğer siteler',
  },
  why: { en: 'Why', ja: '判定の理由', tr: 'Neden' },

  find: { en: 'Find the official site', ja: '公式サイトを探す', tr: 'Resmî siteyi bul' },
  check: { en: 'Check this site', ja: 'このサイトを確認する', tr: 'Bu siteyi denetle' },
  asking: { en: 'Asking outside sources…', ja: '外部の情報源に照会中…', tr: 'Dış kaynaklara soruluyor…' },
  nothingFound: {
    en: 'No outside source confirms a site for this lodging.',
    ja: 'この宿のサイトを裏付ける外部の情報は見つかりませんでした。',
    tr: 'Hiçbir dış kaynak bu tesis için bir site doğrulamıyor.',
  },
  noSourceAnswered: {
    en: 'No outside source could be asked.',
    ja: '外部の情報源に照会できませんでした。',
    tr: 'Hiçbir dış kaynağa ulaşılamadı.',
  },

  label: { en: 'Label this page', ja: 'このページにラベルを付ける', tr: 'Bu sayfayı etiketle' },
  model: { en: 'Model', ja: 'モデル', tr: 'Model' },
  lodgingModel: { en: 'Lodging verdict', ja: '宿の判定', tr: 'Konaklama kararı' },
  newModel: { en: 'New model…', ja: '新しいモデル…', tr: 'Yeni model…' },
  modelName: { en: 'Model name', ja: 'モデル名', tr: 'Model adı' },
  appliesTo: { en: 'Applies to', ja: '対象', tr: 'Kapsam' },
  thisPage: { en: 'This page', ja: 'このページ', tr: 'Bu sayfa' },
  wholeSite: { en: 'The whole site', ja: 'サイト全体', tr: 'Tüm site' },
  classes: { en: 'Classes', ja: 'クラス', tr: 'Sınıflar' },
  newClass: { en: 'New class', ja: '新しいクラス', tr: 'Yeni sınıf' },
  addAndLabel: { en: 'Add', ja: '追加', tr: 'Ekle' },
  labelledPage: {
    en: 'You labelled this page “{name}”.',
    ja: 'このページに「{name}」を付けました。',
    tr: 'Bu sayfayı “{name}” olarak etiketlediniz.',
  },
  labelledSite: {
    en: 'You labelled this site “{name}”.',
    ja: 'このサイトに「{name}」を付けました。',
    tr: 'Bu siteyi “{name}” olarak etiketlediniz.',
  },
  undo: { en: 'Undo', ja: '取り消す', tr: 'Geri al' },
  guess: { en: 'The model’s guess: {name}', ja: 'モデルの予測：{name}', tr: 'Modelin tahmini: {name}' },
  guessUnlike: {
    en: 'Unlike any class. The nearest: {name}',
    ja: 'どのクラスにも似ていません。最も近いクラス：{name}',
    tr: 'Hiçbir sınıfa benzemiyor. En yakını: {name}',
  },

  dashboard: { en: 'Dashboard', ja: 'ダッシュボード', tr: 'Pano' },
  unpaired: {
    en: 'Crawling and checking need the companion.',
    ja: 'クロールと確認にはコンパニオンが必要です。',
    tr: 'Tarama ve denetim için yardımcı program gerekir.',
  },
  addCompanion: { en: 'Add it', ja: '追加する', tr: 'Ekleyin' },
  waiting: {
    en: { one: '{count} change is waiting.', other: '{count} changes are waiting.' },
    ja: '{count}件の変更が送信待ちです。',
    tr: '{count} değişiklik bekliyor.',
  },
  allow: { en: 'Allow', ja: '許可する', tr: 'İzin ver' },
});
