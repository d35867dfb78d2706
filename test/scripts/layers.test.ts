import { expect, test } from 'vitest';
import { faultsAmong } from '../../scripts/layers/rules.ts';

const faults = (...pairs) => faultsAmong(pairs.map(([from, to]) => ({ from, to })));

test('lets a folder use lower layers, its own line and core', () =>
  expect(
    faults(
      ['companion/cli/main.ts', 'companion/crawl/run.ts'],
      ['companion/crawl/run.ts', 'companion/queue/work.ts'],
      ['companion/crawl/run.ts', 'companion/paths.ts'],
      ['extension/popup/popup.tsx', 'core/lists.ts'],
    ),
  ).toEqual([]));

test.each([
  ['companion/store/open.ts', 'companion/crawl/run.ts', 'a higher layer'],
  ['core/lists.ts', 'core/protocol/page.ts', 'a higher layer'],
  ['core/page/url.ts', 'companion/paths.ts', 'core/ may not use companion/'],
  ['extension/ui/hooks.ts', 'companion/paths.ts', 'extension/ may not use companion/'],
  ['core/unheard-of/a.ts', 'core/lists.ts', 'give the new folder a line'],
])('refuses %s importing %s', (from, to, why) =>
  expect(faults([from, to])).toEqual([expect.stringContaining(why)]),
);

test.each([
  ['two folders', ['extension/a/1.ts', 'extension/b/1.ts'], ['extension/b/2.ts', 'extension/a/2.ts']],
  ['subfolders', ['extension/a/x/1.ts', 'extension/b/1.ts'], ['extension/b/2.ts', 'extension/a/y/2.ts']],
  ['a parent', ['extension/a/1.ts', 'extension/a/x/1.ts'], ['extension/a/x/2.ts', 'extension/a/2.ts']],
])('finds a circle through %s, once', (_, ...pairs) =>
  expect(faults(...pairs)).toEqual([expect.stringContaining('Folders in a circle')]),
);
