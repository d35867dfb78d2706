/** What the HTML standard says of a tag's place among the others, as far as htmlparser2 follows it. */
export interface Tag {
  name: string;
  /** It has no content and no end tag. */
  isVoid: boolean;
  /** Finds the end of content that is text, whatever tags it seems to hold. */
  textEnd: RegExp | null;
  /** Whether such text has entities. */
  hasEntities: boolean;
  /** Whether its content is SVG or MathML. Null: as its parent's is. */
  holdsForeign: boolean | null;
  /** The elements that its start ends, while one of them is the innermost. */
  ends: string[];
}

const list = (names: string): string[] => names.split(' ');

const VOID = list(
  'area base basefont br col command embed frame hr img input isindex keygen link meta param source track wbr',
);
const TEXT_WITH_ENTITIES = list('title textarea');
const textEnds = new Map([
  ...[...list('script style xmp iframe noembed noframes'), ...TEXT_WITH_ENTITIES].map(
    (name) => [name, new RegExp(String.raw`</${name}[ \t\n\f\r/>]`, 'gi')] as const,
  ),
  ['plaintext', /$/g],
]);
const FOREIGN = list('svg math');
const HTML_IN_FOREIGN = list('mi mo mn ms mtext annotation-xml foreignobject desc title');

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const ENDED_BY: [starts: string, ends: string][] = [
  ['tr', 'tr th td'],
  ['th', 'th'],
  ['td', 'thead th td'],
  ['tbody tfoot', 'thead tbody'],
  ['body', 'head link script'],
  ['a', 'a'],
  ['li', 'li'],
  ['dd dt', 'dd dt'],
  ['rt rp', 'rt rp'],
  ['option', 'option'],
  ['optgroup', 'optgroup option'],
  ['select input output button datalist textarea', 'input option optgroup select button datalist textarea'],
  [HEADINGS, `${HEADINGS} p`],
  [
    'p address article aside blockquote details div dl fieldset figcaption figure footer form header hr main nav ol pre section table ul',
    'p',
  ],
];
const endedBy = new Map(ENDED_BY.flatMap(([starts, ends]) => list(starts).map((name) => [name, list(ends)])));

/** V8 keeps one copy of each property name, and tells two such strings apart without reading them. */
const interned = (name: string): string => Object.keys({ [name]: null })[0] ?? name;

export function tagOf(name: string): Tag {
  return {
    name: interned(name),
    isVoid: VOID.includes(name),
    textEnd: textEnds.get(name) ?? null,
    hasEntities: TEXT_WITH_ENTITIES.includes(name),
    holdsForeign: FOREIGN.includes(name) ? true : HTML_IN_FOREIGN.includes(name) ? false : null,
    ends: endedBy.get(name)?.map(interned) ?? [],
  };
}
