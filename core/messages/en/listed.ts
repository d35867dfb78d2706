export const listedText = {
  heading: { one: '1 lodging on this page', other: '{count} lodgings on this page' },
  known: 'Official site known for {count}.',
  noneKnown: 'Noren knows no official site for these yet.',
  download: 'Download a destination',
  unknown: 'No site known',
  listed: 'Listed, not checked',
};
