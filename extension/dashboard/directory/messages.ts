import { translator } from '../../ui/i18n.ts';

export const statusName = translator({
  confirmed: { en: 'Confirmed', ja: '確認済み', tr: 'Doğrulandı' },
  likely: { en: 'Likely', ja: '推定', tr: 'Muhtemel' },
  'no-site': { en: 'No site known', ja: 'サイト不明', tr: 'Sitesi bilinmiyor' },
  changed: { en: 'Changed', ja: '変化あり', tr: 'Değişti' },
  corrected: { en: 'Corrected by you', ja: '自分で修正', tr: 'Siz düzelttiniz' },
  hidden: { en: 'Hidden', ja: '非表示', tr: 'Gizli' },
});

export const fieldName = translator({
  name: { en: 'Name', ja: '名称', tr: 'Ad' },
  aliases: { en: 'Also called', ja: '別名', tr: 'Diğer adları' },
  phones: { en: 'Phone', ja: '電話番号', tr: 'Telefon' },
  address: { en: 'Address', ja: '住所', tr: 'Adres' },
  position: { en: 'Position', ja: '位置', tr: 'Konum' },
  officialUrl: { en: 'Official site', ja: '公式サイト', tr: 'Resmî site' },
  checkedAt: { en: 'Last checked', ja: '最終確認', tr: 'Son denetim' },
});

export const roleName = translator({
  official: { en: 'Official site', ja: '公式サイト', tr: 'Resmî site' },
  'booking-engine': { en: 'Its booking page', ja: '公式の予約ページ', tr: 'Rezervasyon sayfası' },
  rival: { en: 'Rival site', ja: '競合する候補', tr: 'Rakip site' },
  copy: { en: 'Copy', ja: 'コピーサイト', tr: 'Kopya' },
  'third-party': { en: 'Third party', ja: '第三者', tr: 'Üçüncü taraf' },
  gone: { en: 'Gone', ja: '閉鎖', tr: 'Kapanmış' },
});

export const sourceName = translator({
  openstreetmap: { en: 'OpenStreetMap', ja: 'OpenStreetMap', tr: 'OpenStreetMap' },
  wikidata: { en: 'Wikidata', ja: 'Wikidata', tr: 'Wikidata' },
  chain: { en: 'Known chain domains', ja: '既知のチェーンのドメイン', tr: 'Bilinen zincir alan adları' },
  user: { en: 'You', ja: 'あなた', tr: 'Siz' },
  import: { en: 'An imported file', ja: 'インポートしたファイル', tr: 'İçe aktarılan dosya' },
});

export const t = translator({
  lead: {
    en: 'Each establishment with its official site, and the evidence for it.',
    ja: '各施設の公式サイトと、その根拠の一覧です。',
    tr: 'Her işletme, resmî sitesi ve bunun kanıtı.',
  },
  entries: { en: 'Entries', ja: '施設', tr: 'Kayıtlar' },
  collect: { en: 'Collect and recheck', ja: '収集と再確認', tr: 'Toplama ve denetim' },
  members: { en: 'Member list', ja: '会員名簿', tr: 'Üye listesi' },
  profiles: { en: 'Kinds of business', ja: '業種', tr: 'İşletme türleri' },
  none: {
    en: 'The directory is empty. Collect a region, or import a directory that someone else has exported.',
    ja: 'ディレクトリは空です。地域を収集するか、ほかの人がエクスポートしたディレクトリをインポートしてください。',
    tr: 'Rehber boş. Bir bölgeyi toplayın ya da başkasının dışa aktardığı bir rehberi içe aktarın.',
  },
  searchHint: {
    en: 'Name, phone, address or site',
    ja: '名称、電話番号、住所、サイト',
    tr: 'Ad, telefon, adres ya da site',
  },
  status: { en: 'Status', ja: '状態', tr: 'Durum' },
  region: { en: 'Region', ja: '地域', tr: 'Bölge' },
  everywhere: { en: 'All, and outside them', ja: 'すべて（地域外も含む）', tr: 'Tümü ve dışındakiler' },
  unnamed: { en: 'Name unknown', ja: '名称不明', tr: 'Adı bilinmiyor' },
  imported: { en: 'Imported', ja: 'インポート', tr: 'İçe aktarıldı' },

  exportTitle: {
    en: { one: 'Export 1 entry', other: 'Export {count} entries' },
    ja: '{count} 件をエクスポート',
    tr: '{count} kaydı dışa aktar',
  },
  json: { en: 'JSON, for another Noren', ja: 'JSON（ほかの Noren 向け）', tr: 'JSON, başka bir Noren için' },
  csv: { en: 'CSV, for spreadsheets', ja: 'CSV（表計算ソフト向け）', tr: 'CSV, hesap tabloları için' },
  html: { en: 'A searchable web page', ja: '検索できるウェブページ', tr: 'Aranabilir bir web sayfası' },
  geojson: { en: 'GeoJSON, for maps', ja: 'GeoJSON（地図向け）', tr: 'GeoJSON, haritalar için' },
  withoutOsm: {
    en: 'Leave out entries that rest on OpenStreetMap',
    ja: 'OpenStreetMap に基づく施設を除く',
    tr: 'OpenStreetMap’e dayanan kayıtları çıkar',
  },
  withoutOsmHint: {
    en: 'A directory that holds its data may be published only under the ODbL.',
    ja: 'そのデータを含むディレクトリは、ODbL でのみ公開できます。',
    tr: 'Bu veriyi içeren bir rehber yalnızca ODbL ile yayımlanabilir.',
  },
  importTitle: { en: 'Import a directory', ja: 'ディレクトリをインポート', tr: 'Rehber içe aktar' },
  importHint: {
    en: 'A JSON or GeoJSON export. Its entries decide badges, so take it only from someone you trust.',
    ja: 'JSON または GeoJSON のエクスポート。バッジの判定に使われるため、信頼できる相手のものだけにしてください。',
    tr: 'JSON ya da GeoJSON dosyası. Kayıtları rozetleri belirler; yalnızca güvendiğiniz birinden alın.',
  },
  toCompanion: {
    en: 'Merge it into the companion’s directory',
    ja: 'コンパニオンのディレクトリに統合する',
    tr: 'Yardımcı programın rehberiyle birleştir',
  },
  toCompanionHint: {
    en: 'Every paired browser then gets it, and CSV is read too. Otherwise it stays in this browser, and can be removed in Settings.',
    ja: 'ペアリング済みのすべてのブラウザに反映され、CSV も読み込めます。オフの場合はこのブラウザだけに保存され、設定から削除できます。',
    tr: 'Eşleşmiş her tarayıcıya ulaşır ve CSV de okunur. Yoksa bu tarayıcıda kalır ve Ayarlar’dan kaldırılabilir.',
  },
  importing: {
    en: '{done} of {total} entries imported',
    ja: '{total} 件中 {done} 件をインポートしました',
    tr: '{total} kayıttan {done} tanesi aktarıldı',
  },
  importedCount: {
    en: { one: 'Imported 1 entry.', other: 'Imported {count} entries.' },
    ja: '{count} 件をインポートしました。',
    tr: '{count} kayıt içe aktarıldı.',
  },
  moreProblems: {
    en: '({count} more like this.)',
    ja: '（ほか {count} 件）',
    tr: '(Bunun gibi {count} tane daha.)',
  },

  noEntry: {
    en: 'This entry is no longer in the directory. It may have been joined with another.',
    ja: 'この施設はディレクトリにありません。別の施設と統合された可能性があります。',
    tr: 'Bu kayıt artık rehberde yok. Başka bir kayıtla birleşmiş olabilir.',
  },
  details: { en: 'Details', ja: '基本情報', tr: 'Bilgiler' },
  evidence: { en: 'Evidence', ja: '根拠', tr: 'Kanıtlar' },
  voices: { en: 'Links and records', ja: 'リンク元・情報源', tr: 'Bağlantı ya da kaynak' },
  candidates: { en: 'Candidate sites', ja: '候補サイト', tr: 'Aday siteler' },
  noVoices: { en: 'Nobody, so far', ja: '今のところなし', tr: 'Şimdilik kimse' },
  moreSites: {
    en: { one: '1 more site', other: '{count} more sites' },
    ja: 'ほか {count} サイト',
    tr: '{count} site daha',
  },
  inRing: {
    en: 'In a ring of sites: does not count',
    ja: '相互リンク網のため対象外',
    tr: 'Bir site halkasında: sayılmaz',
  },
  pointsTo: { en: 'points to {sites}', ja: '参照先：{sites}', tr: 'gösterdiği: {sites}' },
  linkCount: {
    en: { one: '1 site links here', other: '{count} sites link here' },
    ja: '{count} サイトからリンク',
    tr: '{count} site bağlantı veriyor',
  },
  noCandidates: {
    en: 'No site has been found for it. It may have none.',
    ja: 'サイトは見つかっていません。サイトを持っていない可能性もあります。',
    tr: 'Bir site bulunamadı. Sitesi olmayabilir.',
  },
  changes: { en: 'What rechecks found', ja: '再確認で見つかった変化', tr: 'Denetimlerde bulunanlar' },
  correct: { en: 'Correct', ja: '修正', tr: 'Düzelt' },
  correctTitle: { en: 'Correct this entry', ja: 'この施設を修正', tr: 'Bu kaydı düzelt' },
  correctHint: {
    en: 'What you change wins over the evidence, and outlasts the next collection.',
    ja: '修正は根拠より優先され、次回の収集後も残ります。',
    tr: 'Değişikliğiniz kanıtların önüne geçer ve sonraki toplamada da korunur.',
  },
  siteHint: {
    en: 'Leave it empty if there is none.',
    ja: 'サイトがない場合は空欄にします。',
    tr: 'Sitesi yoksa boş bırakın.',
  },
  vouch: {
    en: 'I know that this is the official site',
    ja: 'これが公式サイトであることを確認した',
    tr: 'Bunun resmî site olduğunu biliyorum',
  },
  badPhone: {
    en: '“{text}” is no phone number. Write it with its country code, as in +81 136 22 0110.',
    ja: '「{text}」は電話番号ではありません。+81 136 22 0110 のように国番号から入力してください。',
    tr: '“{text}” bir telefon numarası değil. +90 252 316 0000 gibi ülke koduyla yazın.',
  },
  correctionSaved: {
    en: 'Your correction was saved.',
    ja: '修正を保存しました。',
    tr: 'Düzeltmeniz kaydedildi.',
  },
  withdraw: { en: 'Withdraw my corrections', ja: '修正を取り消す', tr: 'Düzeltmelerimi geri çek' },
  withdrawn: {
    en: 'Your corrections were withdrawn.',
    ja: '修正を取り消しました。',
    tr: 'Düzeltmeleriniz geri çekildi.',
  },
  hide: { en: 'Hide', ja: '非表示にする', tr: 'Gizle' },
  unhide: { en: 'Show again', ja: '再表示する', tr: 'Yeniden göster' },
  wasHidden: {
    en: 'The entry is hidden from lists, exports and badges.',
    ja: 'この施設は一覧、エクスポート、バッジの対象外になりました。',
    tr: 'Kayıt listelerden, dışa aktarımlardan ve rozetlerden gizlendi.',
  },
  lookUp: { en: 'Ask the sources', ja: '情報源に問い合わせる', tr: 'Kaynaklara sor' },
  siteFound: { en: 'Found {site}.', ja: '{site} が見つかりました。', tr: '{site} bulundu.' },
  siteNotFound: {
    en: 'The sources know of no official site for it.',
    ja: '情報源に公式サイトの情報はありませんでした。',
    tr: 'Kaynaklarda resmî bir site yok.',
  },
  noSources: {
    en: 'Every source is off. Turn one on in Settings.',
    ja: '情報源がすべてオフです。設定でオンにしてください。',
    tr: 'Bütün kaynaklar kapalı. Ayarlar’dan birini açın.',
  },
});
