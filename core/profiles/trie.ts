/** Nodes are numbers, and the root is 0. */
export interface Trie<Value> {
  /** The node that a character leads to, or 0 if no word goes on with it. */
  next: (node: number, code: number) => number;
  /** Whether a word ends at a node. */
  isEnd: (node: number) => boolean;
  values: Map<number, Value>;
}

const [FORKS, ENDS] = [1 << 16, 1 << 17];
const CODE = FORKS - 1;

/**
 * Most nodes have one edge, which leads to the next number and is kept with the node. The few other edges share
 * one open hash table. All of it fits a processor's cache, which a `Map` in each node would not.
 */
export function trieOf<Value>(words: Map<string, Value>): Trie<Value> {
  const letters = [...words.keys()].reduce((sum, word) => sum + word.length, 1);
  // By node: the character that leads to the next number, and the two flags.
  const nodes = new Int32Array(letters);
  // A word adds one such edge at most.
  const bits = Math.ceil(Math.log2(words.size + 1)) + 1;
  const mask = 2 ** bits - 1;
  // A slot has three numbers: an edge's start, its character and its end.
  const edges = new Int32Array(3 << bits);
  const slotOf = (node: number, code: number): number => {
    for (let slot = Math.imul(node * 521 + code, 0x9e3779b1) >>> (32 - bits); ; slot = (slot + 1) & mask) {
      const at = slot * 3;
      if (edges[at + 2] === 0 || (edges[at] === node && edges[at + 1] === code)) return at;
    }
  };
  const next = (node: number, code: number): number => {
    const facts = nodes[node]!;
    if ((facts & CODE) === code && code !== 0) return node + 1;
    return facts & FORKS ? edges[slotOf(node, code) + 2]! : 0;
  };

  const values = new Map<number, Value>();
  let last = 0;
  for (const [word, value] of words) {
    let node = 0;
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (next(node, code) === 0) {
        const isPlain = node === last++ && code !== 0;
        nodes[node]! |= isPlain ? code : FORKS;
        if (!isPlain) edges.set([node, code, last], slotOf(node, code));
      }
      node = next(node, code);
    }
    nodes[node]! |= ENDS;
    values.set(node, value);
  }
  return { next, isEnd: (node) => (nodes[node]! & ENDS) !== 0, values };
}
