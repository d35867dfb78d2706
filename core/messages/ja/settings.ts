export const settingsText = {
  companion: 'コンパニオン',
  companionHint:
    'このコンピューター上でクロール、地域の収集、モデルの学習を行うプログラムです。バッジはコンパニオンなしでも動作します。',
  install:
    'Noren の README に従ってコンパニオンをインストールし、ターミナルで次のコマンドを一度だけ実行します。以後は Noren がコンパニオンを起動し、自動でペアリングします。',
  lookAgain: 'コンパニオンを探す',
  notFound: 'コンパニオンが見つかりません。上のコマンドを実行するか、コードでペアリングしてください。',
  byCode:
    'snap 版や flatpak 版のブラウザなどで見つからない場合は、次のコマンドが表示するコードを貼り付けます。',
  code: 'ペアリングコード',
  pair: 'ペアリング',
  unpair: 'ペアリングを解除',
  unpairQuestion: 'このブラウザのペアリングを解除しますか？',
  unpairConsequence: 'ラベルとディレクトリのコピーは残ります。あとで再びペアリングできます。',
  syncNow: '今すぐ同期',
  syncedAt: '最終同期',
  unsent: '未送信の変更',
  version: 'バージョン',
  home: 'データフォルダー',
  tasks: '実行中の処理',

  browsing: '閲覧中の動作',
  language: '言語',
  auto: 'ブラウザと同じ',
  linkMarks: 'リンクに公式サイト・予約サイトの印を付ける',
  linkMarksHint:
    '検索結果とその広告に印を付けます。ほかのページでは確認済みの公式サイトだけです。何も送信しません。',
  pausedSites: '一時停止中のサイト',
  noPausedSites: 'ありません。ポップアップからサイトごとに一時停止できます。',
  resumed: '{site} で Noren を再開しました。',

  sources: 'コンパニオンの情報源',
  sourcesHint: '問い合わせるのは地域の収集や宿の検索をしたときだけで、閲覧中には行いません。',
  overture: 'カタログのアドレス。地域の宿をファイルから読み込みます。キーは不要です。',
  overpass: '任意の Overpass サーバー。',
  wikidata: 'SPARQL クエリサービス。',
  searxng: '自分で運用する検索エンジン。JSON 出力を有効にしてください。',
  ask: '{source} を使う',
  addressOf: '{source} のアドレス',
  test: '保存済みの情報源をテスト',
  works: '応答あり',

  politeness: 'アクセスの配慮と保守',
  politenessHint: 'Noren は常に robots.txt に従い、Crawl-delay のほうが長ければそちらを優先します。',
  delayHint: '同じホストに対する間隔です。',
  concurrencyHint: 'それぞれ別のホストに送ります。',
  contact: 'サイト管理者向けの連絡先',
  contactHint: 'すべてのリクエストに添えるメールまたはウェブのアドレスです。Wikidata は記載を求めています。',
  recheckDays: 'サイトを再確認する間隔（日）',
  recheckHint: '0 にすると再確認しません。',
  budget: 'ページの保存容量（MB）',
  budgetHint: '超えると古いページから削除します。',

  storage: 'ストレージ',
  storageHint: 'データはすべてこのコンピューター内にあります。閲覧しただけのページは保存されません。',
  inBrowser: 'このブラウザ',
  inCompanion: 'コンパニオン',
  entries: '施設',
  labels: 'ラベル',
  models: 'トピックモデル',
  removeImported: 'インポートした施設を削除',
  removeImportedQuestion: 'インポートした施設を削除しますか？',
  removeImportedConsequence:
    'このブラウザにインポートした施設（{count} 件）と、それに対する修正が削除されます。',
  erase: 'すべて削除',
  eraseQuestion: 'すべて削除しますか？',
  eraseConsequence:
    'このブラウザのラベル、修正、モデル、旅行先、ディレクトリ、会員名簿の照合結果、設定が削除されます。元に戻せません。',
  eraseCompanion: 'コンパニオンと、ペアリング済みのすべてのブラウザでも削除する',
  eraseCompanionHint:
    'コンパニオンは、ページ、クロール、収集、ディレクトリ、修正、再確認の結果、ラベル、モデル、自作の業種、アップロードしたファイル、ログ、復元時に残ったコピーを削除します。ほかのブラウザでは次回の同期で削除されます。',
  eraseLeaves:
    'その場合も、コンパニオンの設定とペアリング、バックアップとエクスポートしたファイル、ほかのブラウザの設定とインポートしたファイルは残ります。',
  eraseOnlyHere:
    'オフの場合、コンパニオンとほかのブラウザのデータはすべて残り、データが戻らないようこのブラウザのペアリングを解除します。',
  eraseUnpaired:
    'このブラウザはペアリングされていないため、コンパニオンやほかのブラウザでは何も削除されません。',
  erasedHere: 'このブラウザのデータを削除しました。コンパニオンやほかのブラウザでは何も削除していません。',
  erasedEverywhere:
    'このブラウザとコンパニオンのデータを削除しました。ペアリング済みのほかのブラウザでは次回の同期で削除されます。',
  notErased: 'コンパニオンに接続できなかったため、何も削除していません。',
};
