export const listedText = {
  heading: 'このページの宿 {count} 軒',
  known: '{count} 軒の公式サイトがわかっています。',
  noneKnown: 'これらの宿の公式サイトはまだわかりません。',
  download: '旅行先をダウンロード',
  unknown: 'サイトは不明',
  listed: '掲載あり・未確認',
};
