import { translator } from '../../ui/i18n.ts';

export const t = translator({
  companion: { en: 'Companion', ja: 'コンパニオン', tr: 'Yardımcı program' },
  companionHint: {
    en: 'A program on this computer that crawls, collects regions and trains models. The badge works without it.',
    ja: 'このコンピューター上でクロール、地域の収集、モデルの学習を行うプログラムです。バッジはコンパニオンなしでも動作します。',
    tr: 'Bu bilgisayarda tarama yapan, bölge toplayan ve model eğiten program. Rozet onsuz da çalışır.',
  },
  install: {
    en: 'Install the companion as Noren’s README says, then run this once in a terminal. Noren then starts the companion and pairs by itself.',
    ja: 'Noren の README に従ってコンパニオンをインストールし、ターミナルで次のコマンドを一度だけ実行します。以後は Noren がコンパニオンを起動し、自動でペアリングします。',
    tr: 'Yardımcı programı Noren’in README dosyasındaki gibi kurun, sonra bir uçbirimde bunu bir kez çalıştırın. Sonrasında Noren yardımcı programı kendisi başlatır ve eşleşir.',
  },
  lookAgain: { en: 'Look for the companion', ja: 'コンパニオンを探す', tr: 'Yardımcı programı ara' },
  notFound: {
    en: 'No companion was found. Run the command above, or pair with a code.',
    ja: 'コンパニオンが見つかりません。上のコマンドを実行するか、コードでペアリングしてください。',
    tr: 'Yardımcı program bulunamadı. Yukarıdaki komutu çalıştırın ya da kodla eşleştirin.',
  },
  byCode: {
    en: 'If it is not found, as in a snap or flatpak browser, run this and paste the code that it prints.',
    ja: 'snap 版や flatpak 版のブラウザなどで見つからない場合は、次のコマンドが表示するコードを貼り付けます。',
    tr: 'Snap ya da flatpak tarayıcıda olduğu gibi bulunamazsa bunu çalıştırıp verdiği kodu yapıştırın.',
  },
  code: { en: 'Pairing code', ja: 'ペアリングコード', tr: 'Eşleştirme kodu' },
  pair: { en: 'Pair', ja: 'ペアリング', tr: 'Eşleştir' },
  unpair: { en: 'Unpair', ja: 'ペアリングを解除', tr: 'Eşleşmeyi kaldır' },
  unpairQuestion: {
    en: 'Unpair this browser?',
    ja: 'このブラウザのペアリングを解除しますか？',
    tr: 'Bu tarayıcının eşleşmesi kaldırılsın mı?',
  },
  unpairConsequence: {
    en: 'It keeps its labels and its copy of the directory. You can pair it again later.',
    ja: 'ラベルとディレクトリのコピーは残ります。あとで再びペアリングできます。',
    tr: 'Etiketleri ve rehber kopyası kalır. Daha sonra yeniden eşleştirebilirsiniz.',
  },
  syncNow: { en: 'Sync now', ja: '今すぐ同期', tr: 'Şimdi eşitle' },
  syncedAt: { en: 'Last sync', ja: '最終同期', tr: 'Son eşitleme' },
  unsent: { en: 'Changes waiting to be sent', ja: '未送信の変更', tr: 'Gönderilmeyi bekleyen değişiklik' },
  version: { en: 'Version', ja: 'バージョン', tr: 'Sürüm' },
  home: { en: 'Data folder', ja: 'データフォルダー', tr: 'Veri klasörü' },
  tasks: { en: 'Working on', ja: '実行中の処理', tr: 'Süren işler' },

  browsing: { en: 'While browsing', ja: '閲覧中の動作', tr: 'Gezinirken' },
  language: { en: 'Language', ja: '言語', tr: 'Dil' },
  auto: { en: 'As the browser', ja: 'ブラウザと同じ', tr: 'Tarayıcıdaki gibi' },
  linkMarks: {
    en: 'Mark links to official sites',
    ja: '公式サイトへのリンクに印を付ける',
    tr: 'Resmî sitelere giden bağlantıları işaretle',
  },
  linkMarksHint: {
    en: 'On search results and lists, for confirmed sites in your directory.',
    ja: '検索結果や一覧ページで、ディレクトリの確認済みサイトに印を付けます。',
    tr: 'Arama sonuçlarında ve listelerde, rehberinizdeki doğrulanmış siteler için.',
  },
  pausedSites: { en: 'Paused sites', ja: '一時停止中のサイト', tr: 'Duraklatılan siteler' },
  noPausedSites: {
    en: 'None. The popup can pause Noren for a site.',
    ja: 'ありません。ポップアップからサイトごとに一時停止できます。',
    tr: 'Yok. Noren’i bir site için açılır pencereden duraklatabilirsiniz.',
  },
  resumed: {
    en: 'Noren reads {site} again.',
    ja: '{site} で Noren を再開しました。',
    tr: 'Noren {site} sitesini yeniden okuyor.',
  },

  sources: { en: 'Sources', ja: '情報源', tr: 'Kaynaklar' },
  sourcesHint: {
    en: 'Asked only when you collect a region or look up a lodging, never while you browse.',
    ja: '問い合わせるのは地域の収集や宿の検索をしたときだけで、閲覧中には行いません。',
    tr: 'Yalnızca bölge toplarken ya da tesis ararken sorulur; gezinirken asla.',
  },
  overpass: {
    en: 'Any Overpass server.',
    ja: '任意の Overpass サーバー。',
    tr: 'Herhangi bir Overpass sunucusu.',
  },
  wikidata: { en: 'Its SPARQL query service.', ja: 'SPARQL クエリサービス。', tr: 'SPARQL sorgu hizmeti.' },
  searxng: {
    en: 'A search engine that you run, with JSON output on.',
    ja: '自分で運用する検索エンジン。JSON 出力を有効にしてください。',
    tr: 'Kendi çalıştırdığınız, JSON çıktısı açık arama motoru.',
  },
  ask: { en: 'Ask {source}', ja: '{source} を使う', tr: '{source} kullanılsın' },
  addressOf: { en: 'Address of {source}', ja: '{source} のアドレス', tr: '{source} adresi' },
  test: { en: 'Test the saved sources', ja: '保存済みの情報源をテスト', tr: 'Kayıtlı kaynakları sına' },
  works: { en: 'It answers', ja: '応答あり', tr: 'Yanıt veriyor' },

  politeness: { en: 'Politeness and upkeep', ja: 'アクセスの配慮と保守', tr: 'Nezaket ve bakım' },
  politenessHint: {
    en: 'Noren always obeys robots.txt, and a longer Crawl-delay wins.',
    ja: 'Noren は常に robots.txt に従い、Crawl-delay のほうが長ければそちらを優先します。',
    tr: 'Noren robots.txt’ye her zaman uyar; daha uzun bir Crawl-delay önceliklidir.',
  },
  delayHint: { en: 'To one host.', ja: '同じホストに対する間隔です。', tr: 'Aynı sunucuya.' },
  concurrencyHint: {
    en: 'Each to a different host.',
    ja: 'それぞれ別のホストに送ります。',
    tr: 'Her biri ayrı sunucuya.',
  },
  contact: {
    en: 'Contact for site owners',
    ja: 'サイト管理者向けの連絡先',
    tr: 'Site sahipleri için iletişim',
  },
  contactHint: {
    en: 'An e-mail or web address, sent with every request. Wikidata asks for one.',
    ja: 'すべてのリクエストに添えるメールまたはウェブのアドレスです。Wikidata は記載を求めています。',
    tr: 'Her istekle gönderilen e-posta ya da web adresi. Wikidata bunu ister.',
  },
  recheckDays: {
    en: 'Recheck sites after (days)',
    ja: 'サイトを再確認する間隔（日）',
    tr: 'Yeniden denetim aralığı (gün)',
  },
  recheckHint: { en: '0 turns rechecks off.', ja: '0 にすると再確認しません。', tr: '0 denetimi kapatır.' },
  budget: {
    en: 'Room for stored pages (MB)',
    ja: 'ページの保存容量（MB）',
    tr: 'Saklanan sayfalar için yer (MB)',
  },
  budgetHint: {
    en: 'Past it, old pages are dropped.',
    ja: '超えると古いページから削除します。',
    tr: 'Aşılınca eski sayfalar atılır.',
  },

  storage: { en: 'Storage', ja: 'ストレージ', tr: 'Depolama' },
  storageHint: {
    en: 'All of it stays on this computer. A page that you only visit is never stored.',
    ja: 'データはすべてこのコンピューター内にあります。閲覧しただけのページは保存されません。',
    tr: 'Hepsi bu bilgisayarda kalır. Yalnızca ziyaret ettiğiniz bir sayfa asla saklanmaz.',
  },
  inBrowser: { en: 'In this browser', ja: 'このブラウザ', tr: 'Bu tarayıcıda' },
  inCompanion: { en: 'In the companion', ja: 'コンパニオン', tr: 'Yardımcı programda' },
  entries: { en: 'Directory entries', ja: '施設', tr: 'Rehber kaydı' },
  labels: { en: 'Labels', ja: 'ラベル', tr: 'Etiket' },
  models: { en: 'Topic models', ja: 'トピックモデル', tr: 'Konu modeli' },
  removeImported: {
    en: 'Remove imported entries',
    ja: 'インポートした施設を削除',
    tr: 'İçe aktarılan kayıtları kaldır',
  },
  removeImportedQuestion: {
    en: 'Remove the imported entries?',
    ja: 'インポートした施設を削除しますか？',
    tr: 'İçe aktarılan kayıtlar kaldırılsın mı?',
  },
  removeImportedConsequence: {
    en: 'The entries imported into this browser ({count}) go, with your corrections to them.',
    ja: 'このブラウザにインポートした施設（{count} 件）と、それに対する修正が削除されます。',
    tr: 'Bu tarayıcıya aktarılan kayıtlar ({count}) ve onlardaki düzeltmeleriniz silinir.',
  },
  erase: { en: 'Delete everything', ja: 'すべて削除', tr: 'Her şeyi sil' },
  eraseQuestion: { en: 'Delete everything?', ja: 'すべて削除しますか？', tr: 'Her şey silinsin mi?' },
  eraseConsequence: {
    en: 'This browser’s labels, models, directory and preferences are deleted. This cannot be undone.',
    ja: 'このブラウザのラベル、モデル、ディレクトリ、設定が削除されます。元に戻せません。',
    tr: 'Bu tarayıcının etiketleri, modelleri, rehberi ve tercihleri silinir. Geri alınamaz.',
  },
  eraseCompanion: {
    en: 'Also delete the companion’s pages, crawls, directory, labels and models',
    ja: 'コンパニオンのページ、クロール、ディレクトリ、ラベル、モデルも削除する',
    tr: 'Yardımcı programın sayfalarını, taramalarını, rehberini, etiketlerini ve modellerini de sil',
  },
  eraseCompanionHint: {
    en: 'Otherwise this browser is unpaired, so that the data does not come back.',
    ja: 'オフの場合は、データが戻らないようペアリングを解除します。',
    tr: 'Yoksa veriler geri gelmesin diye bu tarayıcının eşleşmesi kaldırılır.',
  },
  erased: { en: 'Everything was deleted.', ja: 'すべて削除しました。', tr: 'Her şey silindi.' },
});
