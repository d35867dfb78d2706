import { expect, test } from 'vitest';
import { remember } from '../../core/remember.ts';

test('keeps what is in use and forgets the rest', () => {
  const computed: string[] = [];
  const upper = remember((key) => (computed.push(key), key.toUpperCase()), 4);
  upper('rare');
  for (let at = 0; at < 20; at++) expect([upper('common'), upper(`k${at}`)]).toEqual(['COMMON', `K${at}`]);
  upper('rare');
  expect(computed.filter((key) => !key.startsWith('k'))).toEqual(['rare', 'common', 'rare']);
});
