export const statusName = {
  confirmed: '確認済み',
  likely: '推定',
  listed: '掲載あり・未確認',
  'no-site': 'サイト不明',
  changed: '変化あり',
  corrected: '自分で修正',
  hidden: '非表示',
};

export const fieldName = {
  name: '名称',
  otherUrls: 'ほかの公式サイト',
  aliases: '別名',
  phones: '電話番号',
  address: '住所',
  position: '位置',
  officialUrl: '公式サイト',
  checkedAt: '最終確認',
};

export const siteRoleName = {
  official: '公式サイト',
  'booking-engine': '公式の予約ページ',
  rival: '競合する候補',
  copy: 'コピーサイト',
  'third-party': '第三者',
  gone: '閉鎖',
};

export const sourceName = {
  chain: '既知のチェーンのドメイン',
  user: 'あなた',
  import: 'インポートしたファイル',
};

export const directoryText = {
  lead: '各施設の公式サイトと、その根拠の一覧です。',
  entries: '施設',
  collect: '収集と再確認',
  members: '会員名簿',
  profiles: '業種',
  none: 'ディレクトリは空です。地域を収集するか、ほかの人がエクスポートしたディレクトリをインポートしてください。',
  searchHint: '名称、電話番号、住所、サイト',
  status: '状態',
  region: '地域',
  everywhere: 'すべて（地域外も含む）',
  unnamed: '名称不明',
  imported: 'インポート',

  exportTitle: '{count} 件をエクスポート',
  json: 'JSON（ほかの Noren 向け）',
  csv: 'CSV（表計算ソフト向け）',
  html: '検索できるウェブページ',
  geojson: 'GeoJSON（地図向け）',
  withoutOsm: 'OpenStreetMap に基づく施設を除く',
  withoutOsmHint: 'そのデータを含むディレクトリは、ODbL でのみ公開できます。',
  importTitle: 'ディレクトリをインポート',
  importHint:
    'JSON または GeoJSON のエクスポート。バッジの判定に使われるため、信頼できる相手のものだけにしてください。',
  toCompanion: 'コンパニオンのディレクトリに統合する',
  toCompanionHint:
    'ペアリング済みのすべてのブラウザに反映され、CSV も読み込めます。オフの場合はこのブラウザだけに保存され、設定から削除できます。',
  importing: '{total} 件中 {done} 件をインポートしました',
  importedCount: '{count} 件をインポートしました。',
  moreProblems: '（ほか {count} 件）',

  noEntry: 'この施設はディレクトリにありません。別の施設と統合された可能性があります。',
  details: '基本情報',
  evidence: '根拠',
  voices: 'リンク元・情報源',
  candidates: '候補サイト',
  noVoices: '今のところなし',
  moreSites: 'ほか {count} サイト',
  inRing: '相互リンク網のため対象外',
  pointsTo: '参照先：{sites}',
  linkCount: '{count} サイトからリンク',
  noCandidates: 'サイトは見つかっていません。サイトを持っていない可能性もあります。',
  changes: '再確認で見つかった変化',
  correct: '修正',
  correctTitle: 'この施設を修正',
  correctHint: '修正は根拠より優先され、次回の収集後も残ります。',
  siteHint: 'サイトがない場合は空欄にします。',
  thirdPartySite:
    '{url} は第三者のページであることが分かっています。それでも保存する場合はチェックを入れてください。',
  ownAnyway: 'それでもこの施設の公式サイトとして保存する',
  vouch: 'これが公式サイトであることを確認した',
  badPhone: '「{text}」は電話番号ではありません。+81 136 22 0110 のように国番号から入力してください。',
  correctionSaved: '修正を保存しました。',
  withdraw: '修正を取り消す',
  withdrawn: '修正を取り消しました。',
  hide: '非表示にする',
  unhide: '再表示する',
  wasHidden: 'この施設は一覧、エクスポート、バッジの対象外になりました。',
  lookUp: '情報源に問い合わせる',
  siteFound: '{site} が見つかりました。',
  siteNotFound: '情報源に公式サイトの情報はありませんでした。',
  noSources: '情報源がすべてオフです。設定でオンにしてください。',
};
