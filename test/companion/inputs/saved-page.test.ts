import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { readTarget } from '../../../companion/check/read-target.ts';
import { DEFAULT_SETTINGS } from '../../../core/protocol/settings.ts';

const folder = mkdtempSync(join(tmpdir(), 'noren-saved-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(parts: [type: string, body: Buffer][], lineEnd = '\r\n') {
  const quoted = (body: Buffer) =>
    body.toString('hex').toUpperCase().replace(/../g, '=$&').replace(/.{72}/g, '$&=\n');
  const bodies = parts.map(
    ([type, body]) =>
      `--cut\nContent-Type: ${type}\nContent-Transfer-Encoding: quoted-printable\nContent-Location: http://komorebi.example/\n\n${quoted(body)}\n`,
  );
  const head =
    'From: <Saved by Blink>\nSubject: a\n b\nMIME-Version: 1.0\nContent-Type: multipart/related;\n\ttype="text/html";\n\tboundary="cut"\n\n\n';
  const path = join(folder, 'page.mhtml');
  writeFileSync(path, `${head}${bodies.join('')}--cut--\n`.replaceAll('\n', lineEnd));
  return path;
}

test.each([
  ['utf-8', '\r\n'],
  ['shift_jis', '\r\n'],
  ['utf-8', '\n'],
])(
  'MHTML in %s is read as its first page, under the address that it was saved from',
  async (charset, lineEnd) => {
    const page = iconv.encode(
      `<meta charset="${charset}"><title>旅館こもれび荘</title><p>客室のご案内`,
      charset,
    );
    const path = saved(
      [
        ['text/html', page],
        ['text/html', Buffer.from('<p>An advert')],
      ],
      lineEnd,
    );
    expect(await readTarget(path, undefined, DEFAULT_SETTINGS)).toMatchObject({
      url: 'http://komorebi.example/',
      title: '旅館こもれび荘',
      lines: ['客室のご案内'],
    });
    expect((await readTarget(path, 'http://other.example/', DEFAULT_SETTINGS)).url).toBe(
      'http://other.example/',
    );
  },
);

test('MHTML with no page is refused with that cause', async () => {
  await expect(
    readTarget(saved([['text/css', Buffer.from('p{}')]]), undefined, DEFAULT_SETTINGS),
  ).rejects.toThrow(/as MHTML: it holds no web page/);
});
