import { expect, test } from 'vitest';
import { fetchAsShown } from '../../../companion/check/fetch-as-shown.ts';
import { useWeb } from '../../support/crawl.ts';
import type { Answer } from '../../support/web.ts';

const A = 'http://a.example/';
const PLAIN = { contact: '', render: 'never' } as const;

test.each<[string, Answer, string]>([
  ['a Refresh header', { headers: { refresh: '0;url=/next' } }, `${A}next`],
  ['a one-line script', '<script>location.replace("/next")</script>', `${A}next`],
  ['a refresh after half an hour', '<meta http-equiv="refresh" content="1800;url=/next">', A],
  ['a shell with a title', '<title>Inn</title><script src="/app.js"></script>', A],
])('%s ends at the right page', async (_, answer, url) => {
  await useWeb({ '/': answer, '/next': '<p>Next</p>' });
  expect((await fetchAsShown(A, PLAIN)).url).toBe(url);
});

test('a wall could not be read', async () => {
  await useWeb({ '/': '<title>Just a moment...</title>' });
  await expect(fetchAsShown(A, PLAIN)).rejects.toThrow(/Cannot read .* a check for robots/);
});
