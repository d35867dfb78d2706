export const linkMarkText = {
  confirmed: 'Resmî site',
  confirmedWhy: 'Noren: doğrulanmış resmî site',
  likely: 'Muhtemelen resmî',
  likelyWhy: 'Noren: muhtemelen resmî site, doğrulanmadı',
  listed: 'Resmî olarak kayıtlı',
  listedWhy: 'Noren: resmî site olarak kayıtlı, denetlenmedi',
  'booking-engine': 'Resmî rezervasyon',
  'booking-engineWhy': 'Noren: tesisin rezervasyon sayfası',
  'third-party': 'Üçüncü taraf',
  'third-partyWhy': 'Noren: bir portal, aracı ya da başka bir üçüncü taraf',
};
