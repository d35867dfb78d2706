import { translator } from '../ui/i18n.ts';

export const crawlText = translator({
  crawl: { en: 'Crawl', ja: 'クロール', tr: 'Tarama' },
  start: { en: 'Crawl from this page', ja: 'このページからクロール', tr: 'Bu sayfadan tara' },
  starting: { en: 'Starting…', ja: '開始しています…', tr: 'Başlatılıyor…' },
  options: { en: 'Options', ja: 'オプション', tr: 'Seçenekler' },
  lookFor: { en: 'Look for', ja: '探すもの', tr: 'Aranan' },
  lodgings: { en: 'Lodgings', ja: '宿', tr: 'Tesisler' },
  scope: { en: 'Where', ja: '範囲', tr: 'Nerede' },
  anySite: { en: 'Any site', ja: 'すべて', tr: 'Her site' },
  thisSite: { en: 'This site', ja: 'このサイト', tr: 'Bu site' },
  budget: { en: 'Most pages', ja: '最大ページ数', tr: 'En çok sayfa' },
  queued: {
    en: 'The crawl will start when the companion is back.',
    ja: 'コンパニオンが起動したらクロールを始めます。',
    tr: 'Tarama, yardımcı program açılınca başlayacak.',
  },
  cancel: { en: 'Cancel', ja: 'キャンセル', tr: 'Vazgeç' },
  stop: { en: 'Stop', ja: '停止', tr: 'Durdur' },
  barred: {
    en: 'This site’s robots.txt bars Noren from this page. Only the links that it allows are followed.',
    ja: 'このサイトの robots.txt がこのページの取得を禁じています。許可されたリンクだけをたどります。',
    tr: 'Sitenin robots.txt dosyası bu sayfayı Noren’e kapatıyor. Yalnızca izin verilen bağlantılar izlenir.',
  },

  running: { en: 'Crawling from {site}', ja: '{site} からクロール中', tr: 'Taranıyor: {site}' },
  interrupted: { en: 'Crawl interrupted', ja: 'クロールが中断されました', tr: 'Tarama kesildi' },
  paused: { en: 'Crawl paused', ja: 'クロールは一時停止中です', tr: 'Tarama duraklatıldı' },
  done: { en: 'Crawl finished', ja: 'クロールが完了しました', tr: 'Tarama bitti' },
  stopped: { en: 'Crawl stopped', ja: 'クロールを停止しました', tr: 'Tarama durduruldu' },
  failed: {
    en: 'The crawl found no page',
    ja: 'ページを取得できませんでした',
    tr: 'Tarama hiç sayfa bulamadı',
  },

  fetched: { en: 'pages fetched', ja: '取得済み', tr: 'alınan sayfa' },
  aboutLodging: { en: 'about lodging', ja: '宿のページ', tr: 'konaklama' },
  onTopic: { en: 'on topic', ja: '該当ページ', tr: 'konuyla ilgili' },
  waiting: { en: 'waiting', ja: '待機中', tr: 'bekleyen' },
  perMinute: { en: 'a minute', ja: 'ページ/分', tr: 'dakikada' },
});
