export const linkMarkText = {
  confirmed: 'Official site',
  confirmedWhy: 'Noren: confirmed official site',
  likely: 'Likely official',
  likelyWhy: 'Noren: likely the official site, not confirmed',
  listed: 'Listed as official',
  listedWhy: 'Noren: listed as the official site, not checked',
  'booking-engine': 'Official booking',
  'booking-engineWhy': 'Noren: the lodging’s booking page',
  'third-party': 'Third party',
  'third-partyWhy': 'Noren: a portal, a reseller or another third party',
};
