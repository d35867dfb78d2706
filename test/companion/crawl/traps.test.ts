import { expect, test } from 'vitest';
import { patternOf } from '../../../companion/crawl/frontier/traps.ts';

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
