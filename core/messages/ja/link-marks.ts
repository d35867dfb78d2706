export const linkMarkText = {
  confirmed: '公式サイト',
  confirmedWhy: 'Noren：確認済みの公式サイト',
  likely: 'おそらく公式',
  likelyWhy: 'Noren：おそらく公式サイトですが、未確認です',
  listed: '公式として掲載',
  listedWhy: 'Noren：公式サイトとして掲載されていますが、未確認です',
  'booking-engine': '公式の予約ページ',
  'booking-engineWhy': 'Noren：宿の公式予約ページ',
  'third-party': '第三者',
  'third-partyWhy': 'Noren：予約サイト、再販業者などの第三者',
};
