export const backgroundText = {
  badCode: 'ペアリングコードではありません。「noren pair」を実行し、表示されたコードを貼り付けてください。',
  refusedCode: 'コードが違うか、使用済みか、期限切れです。「noren pair」で新しいコードを取得してください。',
  privateWindow: 'プライベートウィンドウの内容は保存しません。',
  unreadable: 'このページは読み取れません。',
  badName: '名前は1〜200文字で入力してください。',
  builtInName: '「{name}」は組み込みモデルの名前です。別の名前にしてください。',
  noEntry: 'この項目はすでに名簿にありません。',
  badAddress: '{address} はウェブのアドレスではありません。',
  noSources: '情報源がすべてオフです。設定でどれかをオンにしてください。',
  noLocators: '地名の検索には Wikidata か OpenStreetMap が必要です。設定でどちらかをオンにしてください。',

  noticeHeading: 'ここは{name}の公式サイトではありません',
  noticeHeadingUnnamed: 'ここは宿の公式サイトではありません',
  noticeSite: 'Noren が確認した公式サイトは {site} です。',
  dismiss: '閉じる',

  menuLabel: 'このページにラベルを付ける',
  menuUndo: 'ラベルを取り消す',
  menuCrawl: 'このページからクロール',
};
