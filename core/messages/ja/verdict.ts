export const verdictName = {
  official: '公式サイト',
  'booking-engine': '公式の予約ページ',
  'third-party': '第三者のページ',
  list: '宿の一覧',
  unsure: '判断できません',
  posing: '公式サイトではありません',
  other: '宿とは無関係',
};

export const certaintyName = {
  likely: '推定',
  confirmed: '確認済み',
};

export const officialText = {
  go: '公式サイトへ',
  phoneDiffers: 'このページの電話番号は宿のものと異なります。',
  phoneDiffersFrom: 'このページの電話番号は、宿の番号（{phone}）と異なります。',
};
