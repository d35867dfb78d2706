export const verdictName = {
  official: 'Official site',
  'booking-engine': 'Official booking page',
  'third-party': 'Third-party page',
  list: 'List of lodgings',
  unsure: 'Not sure',
  posing: 'Not the official site',
  other: 'Not about lodging',
};

export const certaintyName = {
  likely: 'Likely',
  confirmed: 'Confirmed',
};

/** What both the popup and the notice on a page say. */
export const officialText = {
  go: 'Go to the official site',
  phoneDiffers: 'The phone number on this page is not the lodging’s.',
  phoneDiffersFrom: 'The phone number on this page differs from the lodging’s own, {phone}.',
};
