import QuickLRU from 'quick-lru';

const LONGEST_KEY = 160;

/** Memoises `compute` for the `size` most recently used keys, and never holds more than twice as many. */
export function remember<Value extends object | string | null>(
  compute: (key: string) => Value,
  size = 30_000,
): (key: string) => Value {
  const cache = new QuickLRU<string, { key: string; value: Value }>({ maxSize: size });
  return (key) => {
    // `get` may store the key that it is given, so it only ever sees the detached copy.
    const known = cache.peek(key);
    if (known) return cache.get(known.key)!.value;
    if (key.length > LONGEST_KEY) return compute(key);
    const ownKey = detached(key);
    const value = compute(ownKey);
    cache.set(ownKey, { key: ownKey, value });
    return value;
  };
}

/**
 * V8 keeps a substring of 13 or more characters as a view, which would hold its whole page in memory.
 * Slicing a joined string makes it copy the characters first.
 */
const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));
