import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternOf } from '../../../companion/crawl/frontier/traps.ts';
import { Heap } from '../../../companion/crawl/politeness/heap.ts';
import { RecentMap } from '../../../companion/crawl/recent-map.ts';

test('a heap gives its items back in order', () => {
  const property = fc.property(fc.array(fc.integer(), { maxLength: 60 }), (items) => {
    const heap = new Heap<number>((a, b) => a < b);
    for (const item of items) heap.push(item);
    expect(items.map(() => heap.pop())).toEqual(items.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});

test('a recent map keeps the latest keys and forgets old ones', () => {
  const property = fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(50), (capacity, extra) => {
    const map = new RecentMap<number>(capacity);
    const count = 2 * capacity + 1 + extra;
    for (let key = 0; key < count; key++) map.set(String(key), key);
    expect([map.get('0'), map.get(String(count - capacity))]).toEqual([undefined, count - capacity]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['a.example/p/1', 'a.example/p/22', true],
  ['a.example/s?x=1&y=a', 'a.example/s?y=b&x=2', true],
  ['a.example/0123456789abcdef01', 'a.example/fedcba9876543210ab', true],
  ['a.example/a/a/a/a/', 'a.example/b/c/b/c/b/c/b/c/', true],
  ['a.example/p/1', 'b.example/p/1', false],
  ['a.example/p/1', 'a.example/q/1', false],
  ['a.example/%E5%AE%BF/1', 'a.example/%E6%AE%BF/1', false],
])('%s and %s share a pattern: %s', (a, b, isShared) => {
  expect(patternOf(new URL(`http://${a}`)) === patternOf(new URL(`http://${b}`))).toBe(isShared);
});
