import { beforeEach, expect, it } from 'vitest';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { searchDirectory } from '../../extension/store/listings.ts';
import type { DirectoryQuery } from '../../extension/store/listings.ts';
import { delta, entry } from './support.ts';

beforeEach(() =>
  applyDelta(
    delta([
      entry('nameless', { name: null }),
      entry('yuki', { name: 'ペンション雪', phones: ['+81136220142'] }),
      entry('isik', {
        name: 'Işık Otel',
        address: 'Bodrum',
        officialUrl: 'http://isik.example/',
        confirmed: true,
      }),
      entry('hidden', { correction: { hidden: true } }),
    ]),
  ),
);

it.each<[DirectoryQuery, string[]]>([
  [{}, ['isik', 'yuki', 'nameless']],
  [{ offset: 1, limit: 1 }, ['yuki']],
  [{ query: 'bodrum ISIK' }, ['isik']],
  [{ query: 'ﾍﾟﾝｼｮﾝ' }, ['yuki']],
  [{ query: '０１３６ー２２ー０１４２' }, ['yuki']],
  [{ query: '+81 136 22 0142' }, ['yuki']],
  [{ status: 'confirmed' }, ['isik']],
  [{ status: 'hidden' }, ['hidden']],
  [{ profile: 'restaurant' }, []],
])('searching for %j', async (query, ids) => {
  expect((await searchDirectory(query)).entries.map(({ establishment }) => establishment.id)).toEqual(ids);
});

it('counts by status', async () => {
  expect((await searchDirectory({ status: 'confirmed' })).counts).toEqual({
    confirmed: 1,
    'no-site': 2,
    hidden: 1,
  });
});
