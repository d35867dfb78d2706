const LONGEST_KEY = 160;

/**
 * Caches `compute` in bounded memory. Two generations stand in for a least-recently-used list, which would
 * cost a write on every hit: what is not asked for during one generation is dropped with it.
 */
export function remember<Value extends object | string>(
  compute: (key: string) => Value,
  generationSize = 30_000,
): (key: string) => Value {
  let young = new Map<string, Value>();
  let old = new Map<string, Value>();
  return (key) => {
    const known = young.get(key);
    if (known !== undefined) return known;
    if (key.length > LONGEST_KEY) return compute(key);
    if (young.size >= generationSize) [old, young] = [young, new Map()];
    const ownKey = detached(key);
    const value = old.get(key) ?? compute(ownKey);
    young.set(ownKey, value);
    return value;
  };
}

/**
 * V8 keeps a substring of 13 or more characters as a view, which would hold its whole page in memory.
 * Slicing a joined string makes it copy the characters first.
 */
const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));
