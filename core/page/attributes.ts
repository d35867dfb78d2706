import { isPositionAttribute } from './positions.ts';

/** What the extractor looks at. */
const UNSET = {
  action: undefined,
  alt: undefined,
  'aria-label': undefined,
  class: undefined,
  content: undefined,
  'data-name': undefined,
  'data-src': undefined,
  'data-title': undefined,
  href: undefined,
  hreflang: undefined,
  'http-equiv': undefined,
  id: undefined,
  itemprop: undefined,
  itemscope: undefined,
  itemtype: undefined,
  lang: undefined,
  name: undefined,
  property: undefined,
  rel: undefined,
  role: undefined,
  src: undefined,
  title: undefined,
  type: undefined,
  'xml:lang': undefined,
  coordinates: undefined,
};

type FixedName = Exclude<keyof typeof UNSET, 'coordinates'>;

export interface Attributes extends Record<FixedName, string | undefined> {
  /** `data-lat` and its like, whose names vary. */
  coordinates: Record<string, string> | undefined;
}

/** Every element's object has all the fields, so that V8 meets one shape. */
export const noAttributes = (): Attributes => ({ ...UNSET });

/** Shared by all the elements that have none. */
export const NO_ATTRIBUTES: Readonly<Attributes> = noAttributes();

/** Of two attributes with one name, the first holds. */
export type SetAttribute = (attributes: Attributes, value: string) => void;

const fixedSetters = new Map<string, SetAttribute>(
  (Object.keys(NO_ATTRIBUTES) as (keyof Attributes)[])
    .filter((name): name is FixedName => name !== 'coordinates')
    .map((name) => [name, (attributes, value) => void (attributes[name] ??= value)]),
);

/** Null for an attribute that is never read, whose value a feeder then need not fetch. */
export function setterOf(name: string): SetAttribute | null {
  if (!isPositionAttribute(name)) return fixedSetters.get(name) ?? null;
  return (attributes, value) => void ((attributes.coordinates ??= {})[name] ??= value);
}
