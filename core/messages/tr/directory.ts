export const statusName = {
  confirmed: 'Doğrulandı',
  likely: 'Muhtemel',
  listed: 'Kayıtlı, denetlenmedi',
  'no-site': 'Sitesi bilinmiyor',
  changed: 'Değişti',
  corrected: 'Siz düzelttiniz',
  hidden: 'Gizli',
};

export const fieldName = {
  name: 'Ad',
  otherUrls: 'Diğer kendi siteleri',
  aliases: 'Diğer adları',
  phones: 'Telefon',
  address: 'Adres',
  position: 'Konum',
  officialUrl: 'Resmî site',
  checkedAt: 'Son denetim',
};

export const siteRoleName = {
  official: 'Resmî site',
  'booking-engine': 'Rezervasyon sayfası',
  rival: 'Rakip site',
  copy: 'Kopya',
  'third-party': 'Üçüncü taraf',
  gone: 'Kapanmış',
};

export const sourceName = {
  chain: 'Bilinen zincir alan adları',
  user: 'Siz',
  import: 'İçe aktarılan dosya',
};

export const directoryText = {
  lead: 'Her işletme, resmî sitesi ve bunun kanıtı.',
  entries: 'Kayıtlar',
  collect: 'Toplama ve denetim',
  members: 'Üye listesi',
  profiles: 'İşletme türleri',
  none: 'Rehber boş. Bir bölgeyi toplayın ya da başkasının dışa aktardığı bir rehberi içe aktarın.',
  searchHint: 'Ad, telefon, adres ya da site',
  status: 'Durum',
  region: 'Bölge',
  everywhere: 'Tümü ve dışındakiler',
  unnamed: 'Adı bilinmiyor',
  imported: 'İçe aktarıldı',

  exportTitle: '{count} kaydı dışa aktar',
  json: 'JSON, başka bir Noren için',
  csv: 'CSV, hesap tabloları için',
  html: 'Aranabilir bir web sayfası',
  geojson: 'GeoJSON, haritalar için',
  withoutOsm: 'OpenStreetMap’e dayanan kayıtları çıkar',
  withoutOsmHint: 'Bu veriyi içeren bir rehber yalnızca ODbL ile yayımlanabilir.',
  importTitle: 'Rehber içe aktar',
  importHint:
    'JSON ya da GeoJSON dosyası. Kayıtları rozetleri belirler; yalnızca güvendiğiniz birinden alın.',
  toCompanion: 'Yardımcı programın rehberiyle birleştir',
  toCompanionHint:
    'Eşleşmiş her tarayıcıya ulaşır ve CSV de okunur. Yoksa bu tarayıcıda kalır ve Ayarlar’dan kaldırılabilir.',
  importing: '{total} kayıttan {done} tanesi aktarıldı',
  importedCount: '{count} kayıt içe aktarıldı.',
  moreProblems: '(Bunun gibi {count} tane daha.)',

  noEntry: 'Bu kayıt artık rehberde yok. Başka bir kayıtla birleşmiş olabilir.',
  details: 'Bilgiler',
  evidence: 'Kanıtlar',
  voices: 'Bağlantı ya da kaynak',
  candidates: 'Aday siteler',
  noVoices: 'Şimdilik kimse',
  moreSites: '{count} site daha',
  inRing: 'Bir site halkasında: sayılmaz',
  pointsTo: 'gösterdiği: {sites}',
  linkCount: '{count} site bağlantı veriyor',
  noCandidates: 'Bir site bulunamadı. Sitesi olmayabilir.',
  changes: 'Denetimlerde bulunanlar',
  correct: 'Düzelt',
  correctTitle: 'Bu kaydı düzelt',
  correctHint: 'Değişikliğiniz kanıtların önüne geçer ve sonraki toplamada da korunur.',
  siteHint: 'Sitesi yoksa boş bırakın.',
  thirdPartySite:
    '{url} adresinin üçüncü tarafa ait olduğu biliniyor. Yine de kaydetmek için kutuyu işaretleyin.',
  ownAnyway: 'Yine de bu tesisin kendi sitesi',
  vouch: 'Bunun resmî site olduğunu biliyorum',
  badPhone: '“{text}” bir telefon numarası değil. +90 252 316 0000 gibi ülke koduyla yazın.',
  correctionSaved: 'Düzeltmeniz kaydedildi.',
  withdraw: 'Düzeltmelerimi geri çek',
  withdrawn: 'Düzeltmeleriniz geri çekildi.',
  hide: 'Gizle',
  unhide: 'Yeniden göster',
  wasHidden: 'Kayıt listelerden, dışa aktarımlardan ve rozetlerden gizlendi.',
  lookUp: 'Kaynaklara sor',
  siteFound: '{site} bulundu.',
  siteNotFound: 'Kaynaklarda resmî bir site yok.',
  noSources: 'Bütün kaynaklar kapalı. Ayarlar’dan birini açın.',
};
