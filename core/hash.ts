/** 32-bit FNV-1a over UTF-16 code units. Stored models and fingerprints depend on it: never change it. */
export function hash32(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = hashOn(hash, text.charCodeAt(at));
  return hash >>> 0;
}

/** One step of `hash32`, before its result is made unsigned. */
export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);
