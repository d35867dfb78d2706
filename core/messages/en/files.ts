export const filesText = {
  register: { one: 'A list of 1 row.', other: 'A list of {count} rows.' },
  map: { one: 'OpenStreetMap data with 1 place.', other: 'OpenStreetMap data with {count} places.' },
  overture: {
    one: 'Data of the Overture Maps Foundation with 1 place.',
    other: 'Data of the Overture Maps Foundation with {count} places.',
  },
  export: { one: 'A Noren export of 1 entry.', other: 'A Noren export of {count} entries.' },
  skipped: { one: '1 more is left out.', other: '{count} more are left out.' },
  inferred: 'Its country seems to be {country}.',
  line: 'line {line}',
  entry: 'entry {line}',
  moreAlike: '… and {count} more like this',
  fileHint: 'A register, a member list, a map extract or a Noren export: CSV, Excel, JSON or GeoJSON.',
  countryHint: 'For numbers without a country code.',
  reading: 'Reading the file…',
  sheet: 'Sheet',
  alikeSheets: 'All with the same headings',
  columns: 'Columns',
  column: 'Column',
  takenAs: 'Taken as',
  takenAsFor: 'What “{heading}” is taken as',
  left: 'Not used',
};

export const columnName = {
  name: 'Name',
  alias: 'Other name',
  phone: 'Phone',
  website: 'Website',
  address: 'Address or street',
  number: 'House number',
  postcode: 'Postal code',
  town: 'Town',
  region: 'Region',
  country: 'Country',
  lat: 'Latitude',
  lon: 'Longitude',
  position: 'Latitude and longitude',
  closed: 'Open or closed',
};

export const remarkText = {
  brokenLine: 'left out, as it is not valid JSON',
  nothingKnown: '"{text}" is left out: it has no name, phone or website',
  note: '"{text}" is left out: it is a note or a total',
  closed: '"{text}" is left out: it has closed',
  otherKind: '"{text}" is left out: it is another kind of place',
  otherPlaces: 'Left out as closed, doubtful or of another kind: {text}',
  repeat: '"{text}" is left out: it repeats an earlier row',
  nameless: '"{text}" has no name, and is kept without one',
  phone: '"{text}" is not a phone number in its country',
  phoneCountry: '"{text}" is not a phone number with a country code: give the country',
  phoneRounded: '"{text}" was rounded by a spreadsheet: format the column as text and type it again',
  website: '"{text}" is not a web address',
  position: '"{text}" is not a position in degrees',
  positionZero: '0, 0 is taken for no position',
  positionSwapped: '"{text}" has the longitude first, and is read so',
  extraCells: 'it has more cells than there are headings: put a text that holds the separator in quotes',
  aboveJson: '"{text}" stands above the JSON, and is passed over',
  otherSheet: 'the sheet "{text}" has other headings, and is left out: choose it to read it alone',
};

export const importText = {
  merged: {
    one: '1 row is the same establishment as another row, and was merged with it.',
    other: '{count} rows are the same establishments as other rows, and were merged with them.',
  },
  joined: {
    one: '1 entry was in the directory already.',
    other: '{count} entries were in the directory already.',
  },
  hidden: {
    one: '1 row belongs to an entry that you hid.',
    other: '{count} rows belong to entries that you hid.',
  },
  unplaced: {
    one: '1 row is stored but not listed: it has no name, or fits several entries equally.',
    other: '{count} rows are stored but not listed: they have no name, or fit several entries equally.',
  },
  phonesLeft: {
    one: '1 row’s phone is not shown: many places share it, or other evidence outweighs it.',
    other: '{count} rows’ phones are not shown: many places share them, or other evidence outweighs them.',
  },
  sitesLeft: {
    one: '1 row’s site is not taken as its own: it is a third party’s, serves many places, or is outweighed.',
    other:
      '{count} rows’ sites are not taken as their own: they are third parties’, serve many places, or are outweighed.',
  },
  missing: {
    one: 'An earlier edition of this file held 1 record that this one does not: {names}',
    other: 'An earlier edition of this file held {count} records that this one does not: {names}',
  },
  missingTitle: 'Remove what the file no longer holds?',
  removeMissing: 'Remove them',
  removed: { one: 'Removed 1 record.', other: 'Removed {count} records.' },
};
