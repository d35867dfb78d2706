// Text from pages and files must not drive a terminal, or turn the rest of a line around.

const CONTROL = /\p{Cc}(?<![\t\n])(?!(?<=\r)\n)/gu;
const DIRECTION_CONTROL = /\p{Bidi_Control}/gu;

/** Tabs and line ends stay. Other control characters become spaces, and direction controls go. */
export const printable = (text: string): string => text.replace(DIRECTION_CONTROL, '').replace(CONTROL, ' ');

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Escapes what `JSON.stringify` leaves as it is, so that nothing is lost. */
export const printableJson = (json: string): string =>
  json.replace(DIRECTION_CONTROL, escaped).replace(CONTROL, escaped);

/** For text in a format such as `csv`, `jsonl` or `geojson`. */
export const printableAs = (format: string, text: string): string =>
  format.includes('json') ? printableJson(text) : printable(text);
