const LONGEST_KEY = 160;

/** Memoises `compute` for the `size` most recently used keys, and never holds more than twice as many. */
export function remember<Value extends object | string | null>(
  compute: (key: string) => Value,
  size = 30_000,
): (key: string) => Value {
  // Not `QuickLRU`, which would take four look-ups for a hit, and could keep a key that is not detached.
  let recent = new Map<string, Value>();
  let older = new Map<string, Value>();
  return (key) => {
    if (key.length > LONGEST_KEY) return compute(key);
    const known = recent.get(key);
    if (known !== undefined) return known;
    const ownKey = detached(key);
    const kept = older.get(key);
    const value = kept === undefined ? compute(ownKey) : kept;
    if (recent.set(ownKey, value).size >= size) [older, recent] = [recent, new Map()];
    return value;
  };
}

/**
 * V8 keeps a substring of 13 or more characters as a view, which would hold its whole page in memory.
 * Slicing a joined string makes it copy the characters first.
 */
export const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));
