const NAMED: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  ndash: '–',
  mdash: '—',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  szlig: 'ß',
  reg: '®',
  oslash: 'ø',
  aelig: 'æ',
  oelig: 'œ',
  middot: '·',
};
const ACCENTS: Record<string, string> = {
  acute: '\u0301',
  grave: '\u0300',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  ring: '\u030a',
  cedil: '\u0327',
  caron: '\u030c',
};

/**
 * For text that a site escaped although it is no HTML, as in JSON-LD. It knows the entities of names and
 * addresses only: the standard's whole table would double the content script.
 */
export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:amp;)?(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]{2,8}));/gi,
    (entity, number?: string, name = '') => {
      const code = Number(`0${number}`);
      if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
      if (Object.hasOwn(NAMED, name)) return NAMED[name] ?? entity;
      return Object.hasOwn(ACCENTS, name.slice(1)) ? (name[0] + ACCENTS[name.slice(1)]).normalize() : entity;
    },
  );
}
