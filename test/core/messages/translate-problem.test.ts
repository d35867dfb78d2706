import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as english from '../../../core/messages/en/problems.ts';
import { crawlProblem } from '../../../core/messages/english.ts';
import * as translated from '../../../core/messages/problems.ts';
import { translateProblem } from '../../../core/messages/translate-problem.ts';

const messages = Object.entries(translated).flatMap(([table, t]) =>
  Object.keys({ ...english }[table]).map((key) => ({ name: `${table}.${key}`, say: t.bind(null, key) })),
);
const all = (value: string) => new Proxy({}, { get: () => value });

describe.each(['ja', 'tr'])('in %s', (locale) => {
  it('reads back every problem, whatever its values', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[A-Z\d宿ş$&/]{1,12}$/), (value) => {
        for (const { name, say } of messages)
          expect(translateProblem(say(all(value), 'en'), locale), name).toBe(say(all(value), locale));
      }),
      { seed: 1, numRuns: 3 },
    );
  });

  it('leaves a text that is not its own as it is', () => {
    const text = 'SQLITE_MISUSE: bad parameter (at line 3). Visit it is empty.example';
    expect(translateProblem(text, locale)).toBe(text);
  });
});

it.each([
  [
    'no seed gave a page. http://inn.example/: robots.txt cannot be read: the server answered 503',
    'どの開始 URL からもページを取得できませんでした。http://inn.example/: robots.txt を読めません：サーバーが 503 を返しました',
  ],
  [
    'No source worked. overpass: it answered 500; searxng: it answered 404: check its address.',
    'どの情報源も使えませんでした。overpass: 500 が返されました; searxng: 404 が返されました。アドレスを確認してください。',
  ],
  ['the connection broke (read ECONNRESET)', '接続が切れました (read ECONNRESET)'],
  ['There is already a model "it is empty".', 'モデル「it is empty」はすでにあります。'],
])('translates each clause of: %s', (text, japanese) => {
  expect(translateProblem(text, 'ja')).toBe(japanese);
});

it('writes an id as it is typed', () => {
  expect(crawlProblem('ofCollection', { id: 1234 })).toContain('crawl 1234 ');
});

it('has the words that the schemas use', () => {
  const schemas = readdirSync('core/protocol')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`core/protocol/${file}`, 'utf8'))
    .join();
  expect(Object.values(english.schemaProblem).filter((text) => !schemas.includes(text))).toEqual([]);
});
