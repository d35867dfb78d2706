/** Nodes are numbers, and the root is 0. */
export interface Trie<Value> {
  /** The node that a character leads to, or 0 if no word goes on with it. */
  next: (node: number, code: number) => number;
  /** By node, the value of the word that ends there. */
  values: (Value | undefined)[];
}

/** All edges share one open hash table, which is several times as quick to walk as a `Map` in each node. */
export function trieOf<Value>(words: Map<string, Value>): Trie<Value> {
  const letters = [...words.keys()].reduce((sum, word) => sum + word.length, 1);
  const bits = Math.ceil(Math.log2(letters)) + 1;
  const mask = 2 ** bits - 1;
  // A slot has three numbers: an edge's start, its character and its end.
  const edges = new Int32Array(3 << bits);
  const slotOf = (node: number, code: number): number => {
    for (let slot = Math.imul(node * 521 + code, 0x9e3779b1) >>> (32 - bits); ; slot = (slot + 1) & mask) {
      const at = slot * 3;
      if (edges[at + 2] === 0 || (edges[at] === node && edges[at + 1] === code)) return at;
    }
  };
  const next = (node: number, code: number): number => edges[slotOf(node, code) + 2] ?? 0;

  const values: (Value | undefined)[] = [undefined];
  for (const [word, value] of words) {
    let node = 0;
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (next(node, code) === 0) edges.set([node, code, values.push(undefined) - 1], slotOf(node, code));
      node = next(node, code);
    }
    values[node] = value;
  }
  return { next, values };
}
