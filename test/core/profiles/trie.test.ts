import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trieOf } from '../../../core/profiles/trie.ts';

const word = fc.string({ unit: fc.constantFrom('a', 'b', '宿', '\0', '\uffff'), minLength: 1, maxLength: 5 });

test('a trie holds its words and no others', () => {
  fc.assert(
    fc.property(fc.array(word, { maxLength: 60 }), fc.array(word), (listed, others) => {
      const words = new Map(listed.map((each, at) => [each, at]));
      const { next, isEnd, values } = trieOf(words);
      const valueOf = (text: string) => {
        let node = 0;
        for (const letter of text) if ((node = next(node, letter.charCodeAt(0))) === 0) return undefined;
        return isEnd(node) ? values.get(node) : undefined;
      };
      for (const text of [...listed, ...others]) expect(valueOf(text)).toBe(words.get(text));
    }),
    { seed: 1 },
  );
});
