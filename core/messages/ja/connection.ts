export const connectionText = {
  connected: 'コンパニオンに接続しています。',
  unpaired: 'この機能には Noren コンパニオンが必要です。まだペアリングされていません。',
  offline: 'コンパニオンが起動していません。「noren serve」で起動してください。',
  'needs-consent': 'ページをコンパニオンに渡すには、Firefox での許可が必要です。',
  'update-extension': 'コンパニオンのほうが新しいバージョンです。拡張機能を更新してください。',
  'update-companion': '拡張機能のほうが新しいバージョンです。コンパニオンを更新してください。',
};
