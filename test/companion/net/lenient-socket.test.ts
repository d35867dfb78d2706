import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { fetchPage } from '../../../companion/net/fetch-page.ts';

const BODY = '<p>one\n\n two</p>';
const LENGTH = `Content-Length: ${BODY.length}`;
const answer = (...lines: string[]) =>
  ['HTTP/1.1 200 OK', 'Content-Type: text/html', ...lines, '', BODY].join('\r\n');

const SLOPPY_CHUNKS = answer('Transfer-Encoding: chunked', 'X-Folded: one', ' two').replace(
  BODY,
  `6  \n${BODY.slice(0, 6)}\nA;x=1\r\n${BODY.slice(6)}\r\n0\nX-Late: 1\n\n`,
);

/** Answers every request with these pieces. Returns the address to ask. */
async function serveRaw(pieces: () => string[], asProxy = false) {
  const server = createServer({ noDelay: true }, (socket) => {
    onTestFinished(() => void socket.destroy());
    socket.on('error', () => {});
    socket.on('data', async () => {
      for (const piece of pieces()) await nextTurn(socket.write(piece, 'latin1'));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  for (const name of ['HTTP_PROXY', 'http_proxy']) vi.stubEnv(name, asProxy ? origin : '');
  for (const name of ['NO_PROXY', 'no_proxy']) vi.stubEnv(name, '');
  onTestFinished(() => void (vi.unstubAllEnvs(), server.close()));
  return asProxy ? 'http://inn.example/' : origin;
}

describe.each([false, true])('through a proxy: %s', (asProxy) => {
  test.each([
    ['headers over 16 KB', answer(`X-Long: ${'x'.repeat(100_000)}`, LENGTH)],
    ['a control byte in a cookie', answer('Set-Cookie: a=\x01\x7f', LENGTH)],
    ['bare line feeds', answer(LENGTH).replaceAll('\r', '')],
    ['a folded line', answer('X-Folded: one', '\ttwo', LENGTH)],
    ['a repeated length', answer(LENGTH, LENGTH, `${LENGTH}, ${BODY.length}`)],
    ['lines that are no headers', answer('no colon', 'Bad Name: 1', 'X-Spaced : 1', LENGTH)],
    ['chunks with bare line feeds, padded sizes and a trailer', SLOPPY_CHUNKS],
    ['a byte order mark and an odd version', answer(LENGTH).replace('HTTP/1.1', '\xef\xbb\xbfHTTP/2')],
    ['two types', answer('Content-Type: text/html', LENGTH).replace('text/html', 'text/plain')],
    ['an interim answer', `HTTP/1.1 100 Continue\r\n\r\n${answer(LENGTH)}`],
    [
      'a length beside chunks',
      answer('Content-Length: 3', 'Transfer-Encoding: chunked').replace(BODY, `10\r\n${BODY}\r\n0\r\n\r\n`),
    ],
  ])('%s: the page opens, twice', async (_, raw) => {
    const url = await serveRaw(() => [raw], asProxy);
    expect([await fetchPage(url), await fetchPage(url)]).toMatchObject([{ html: BODY }, { html: BODY }]);
  });
});

test.each([
  [answer(LENGTH, 'Content-Length: 2'), 'the answer is not valid HTTP'],
  [`${answer('Transfer-Encoding: chunked')}\r\n`, 'the answer is not valid HTTP'],
  ['220 mail ready\r\n\r\n', 'the answer is not valid HTTP'],
  [answer(`X-Long: ${'x'.repeat(400_000)}`), 'its headers are over 256 KB'],
])('what a browser refuses gets a plain cause (%#)', async (raw, detail) => {
  expect(await fetchPage(await serveRaw(() => [raw]))).toMatchObject({ cause: 'bad-answer', detail });
});

test.each([answer('X-Folded: one', ' two', LENGTH), SLOPPY_CHUNKS])(
  'an answer may be cut into pieces anywhere (%#)',
  async (raw) => {
    let cuts: number[] = [];
    const url = await serveRaw(() => [0, ...cuts].map((from, at) => raw.slice(from, cuts[at])));
    await fc.assert(
      fc.asyncProperty(fc.subarray([...Array(raw.length).keys()]), async (chosen) => {
        cuts = chosen;
        expect(await fetchPage(url)).toMatchObject({ html: BODY, headers: { 'x-folded': 'one two' } });
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);
