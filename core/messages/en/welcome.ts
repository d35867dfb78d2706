export const welcomeText = {
  title: 'Is this the lodging’s own site?',
  lead: 'Noren tells you on its toolbar button, and shows the way to the official site when you are somewhere else. It already works: open any hotel’s page.',
  pin: 'Pin Noren from the browser’s extensions menu (the puzzle piece), so that its badge stays in view.',
  badges: 'What the badges mean',
  badge: 'Badge: {text}',
  noBadge: 'No badge',
  confirmed: 'Other sites, a map, or your own label agree that this is the lodging’s site.',
  official: 'It looks like the lodging’s own site, but only on the page’s own word.',
  'third-party': 'About one lodging, published by someone else, such as a booking portal.',
  list: 'A page about many lodgings.',
  unsure: 'The evidence is weak, or it conflicts. The popup shows the rival sites.',
  posing: 'It presents itself as a lodging whose confirmed site is elsewhere.',
  other: 'On every other page, Noren stays quiet.',
  privacy: 'Your browsing stays private',
  privacyText:
    'Pages are judged inside your browser, and are neither stored nor sent anywhere. Maps are asked for an area only when you ask, or by the switch above. Only a page that you label, crawl from or look up reaches the companion on this computer.',
  open: 'Open the dashboard',
};
