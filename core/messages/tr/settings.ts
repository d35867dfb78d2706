export const settingsText = {
  companion: 'Yardımcı program',
  companionHint:
    'Bu bilgisayarda tarama yapan, bölge toplayan ve model eğiten program. Rozet onsuz da çalışır.',
  install:
    'Yardımcı programı Noren’in README dosyasındaki gibi kurun, sonra bir uçbirimde bunu bir kez çalıştırın. Sonrasında Noren yardımcı programı kendisi başlatır ve eşleşir.',
  lookAgain: 'Yardımcı programı ara',
  notFound: 'Yardımcı program bulunamadı. Yukarıdaki komutu çalıştırın ya da kodla eşleştirin.',
  byCode: 'Snap ya da flatpak tarayıcıda olduğu gibi bulunamazsa bunu çalıştırıp verdiği kodu yapıştırın.',
  code: 'Eşleştirme kodu',
  pair: 'Eşleştir',
  unpair: 'Eşleşmeyi kaldır',
  unpairQuestion: 'Bu tarayıcının eşleşmesi kaldırılsın mı?',
  unpairConsequence: 'Etiketleri ve rehber kopyası kalır. Daha sonra yeniden eşleştirebilirsiniz.',
  syncNow: 'Şimdi eşitle',
  syncedAt: 'Son eşitleme',
  unsent: 'Gönderilmeyi bekleyen değişiklik',
  version: 'Sürüm',
  home: 'Veri klasörü',
  tasks: 'Süren işler',

  browsing: 'Gezinirken',
  language: 'Dil',
  auto: 'Tarayıcıdaki gibi',
  linkMarks: 'Bağlantılarda resmî siteleri ve portalları işaretle',
  linkMarksHint:
    'Arama sonuçlarında ve reklamlarında. Başka sayfalarda yalnızca doğrulanmış resmî siteler işaretlenir. Hiçbir şey gönderilmez.',
  pausedSites: 'Duraklatılan siteler',
  noPausedSites: 'Yok. Noren’i bir site için açılır pencereden duraklatabilirsiniz.',
  resumed: 'Noren {site} sitesini yeniden okuyor.',

  sources: 'Yardımcı programın kaynakları',
  sourcesHint: 'Yalnızca bölge toplarken ya da tesis ararken sorulur; gezinirken asla.',
  overture: 'Kataloğu. Bir bölgenin tesisleri, anahtar gerekmeden dosyalarından okunur.',
  overpass: 'Herhangi bir Overpass sunucusu.',
  wikidata: 'SPARQL sorgu hizmeti.',
  searxng: 'Kendi çalıştırdığınız, JSON çıktısı açık arama motoru.',
  ask: '{source} kullanılsın',
  addressOf: '{source} adresi',
  test: 'Kayıtlı kaynakları sına',
  works: 'Yanıt veriyor',

  politeness: 'Nezaket ve bakım',
  politenessHint: 'Noren robots.txt’ye her zaman uyar; daha uzun bir Crawl-delay önceliklidir.',
  delayHint: 'Aynı sunucuya.',
  concurrencyHint: 'Her biri ayrı sunucuya.',
  contact: 'Site sahipleri için iletişim',
  contactHint: 'Her istekle gönderilen e-posta ya da web adresi. Wikidata bunu ister.',
  recheckDays: 'Yeniden denetim aralığı (gün)',
  recheckHint: '0 denetimi kapatır.',
  budget: 'Saklanan sayfalar için yer (MB)',
  budgetHint: 'Aşılınca eski sayfalar atılır.',

  storage: 'Depolama',
  storageHint: 'Hepsi bu bilgisayarda kalır. Yalnızca ziyaret ettiğiniz bir sayfa asla saklanmaz.',
  inBrowser: 'Bu tarayıcıda',
  inCompanion: 'Yardımcı programda',
  entries: 'Rehber kaydı',
  labels: 'Etiket',
  models: 'Konu modeli',
  removeImported: 'İçe aktarılan kayıtları kaldır',
  removeImportedQuestion: 'İçe aktarılan kayıtlar kaldırılsın mı?',
  removeImportedConsequence:
    'Bu tarayıcıya aktarılan kayıtlar ({count}) ve onlardaki düzeltmeleriniz silinir.',
  erase: 'Her şeyi sil',
  eraseQuestion: 'Her şey silinsin mi?',
  eraseConsequence:
    'Bu tarayıcının etiketleri, düzeltmeleri, modelleri, gidilecek yerleri, rehberi, üye listesi sonuçları ve tercihleri silinir. Geri alınamaz.',
  eraseCompanion: 'Yardımcı programda ve eşleşmiş tüm tarayıcılarda da sil',
  eraseCompanionHint:
    'Yardımcı program sayfalarını, taramalarını, toplamalarını, rehberini, düzeltmeleri, yeniden denetim sonuçlarını, etiketleri, modelleri, kendi işletme türlerinizi, yüklenen dosyaları, günlükleri ve geri yüklemelerden kalan kopyaları siler. Diğer tarayıcılar bir sonraki eşitlemede siler.',
  eraseLeaves:
    'Bu durumda da şunlar kalır: yardımcı programın ayarları ve eşleşmeleri, yedekleriniz ve dışa aktardığınız dosyalar, diğer tarayıcıların tercihleri ve içe aktarılan dosyaları.',
  eraseOnlyHere:
    'Kutu işaretli değilse yardımcı program ve diğer tarayıcılar tüm verilerini korur; veriler geri gelmesin diye bu tarayıcının eşleşmesi kaldırılır.',
  eraseUnpaired:
    'Bu tarayıcı eşleşmiş olmadığı için yardımcı programda veya diğer tarayıcılarda hiçbir şey silinmez.',
  erasedHere:
    'Bu tarayıcının verileri silindi. Yardımcı programda veya diğer tarayıcılarda hiçbir şey silinmedi.',
  erasedEverywhere:
    'Bu tarayıcıdaki ve yardımcı programdaki veriler silindi. Eşleşmiş diğer tarayıcılar bir sonraki eşitlemede siler.',
  notErased: 'Yardımcı programa ulaşılamadığı için hiçbir şey silinmedi.',
};
