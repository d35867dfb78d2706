import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseBookmarks } from '../../../../companion/inputs/bookmarks.ts';
import { readSeedFile } from '../../../../companion/inputs/records/seeds.ts';
import { archivedPages } from '../../../../companion/inputs/warc.ts';
import { scratchFolder } from '../../../support/cli.ts';

function saved(content: string | Uint8Array) {
  const path = join(scratchFolder(), 'saved');
  writeFileSync(path, content);
  return path;
}

describe('seeds', () => {
  test('a list with a BOM, CRLF, notes and no schemes; a bad line is named', async () => {
    const path = saved('\ufeff# notes\r\ninn.example\r\nsee leaflet\r\n\r\ninn.example:8080/a  # annex\r\n');
    expect(await readSeedFile(path)).toEqual({
      urls: ['http://inn.example/', 'http://inn.example:8080/a'],
      problems: [`${path}: line 3: "see leaflet" is not a web address`],
    });
  });

  test.each([
    ['a heading', 'URL\ninn.example\n'],
    ['a name beside it', 'Inn Yuki\thttp://inn.example/\n'],
    ['a table with no headings', 'Inn Yuki,0136-22-0142,inn.example,\n'],
    ['a name after it', 'http://inn.example/,Inn Yuki\n'],
    ['a table', 'Members\nAd;Telefon;Web\nYuki;0252 316 01 42;inn.example\nSora;;-\n'],
    ['UTF-16', Buffer.from('\ufeffName\tWebsite\r\nYuki\tinn.example\r\n', 'utf16le')],
    ['JSON Lines', '{"url":"http://inn.example/","title":"Name"}\n{"url":"inn.example"}\n'],
    [
      "a browser's own JSON",
      '{"roots":{"bar":{"children":[{"name":"a.example","url":"http://inn.example/"}]}}}',
    ],
    [
      'a saved Overpass answer',
      '{"elements":[{"type":"node","id":1,"tags":{"tourism":"hotel","website":"inn.example"}}]}',
    ],
  ])('%s', async (_, content) => {
    expect(await readSeedFile(saved(content))).toEqual({ urls: ['http://inn.example/'], problems: [] });
  });

  test('a comma inside an address stays', async () => {
    const url = 'http://map.example/@42.9,140.7;z=3';
    expect((await readSeedFile(saved(url))).urls).toEqual([url]);
  });

  test.each([
    ['see leaflet\nask at the desk', /no web address \(line 1: "see leaflet"/],
    ['', /no web address/],
    ['PK\x03\x04rest', /save it as CSV/],
    ['{"elements":[],"remark":"runtime error: timed out"}', /did not finish/],
    ['{\n  "elements": [', /broken or cut short/],
    ['{\n  "roots": [', /broken or cut short/],
  ])('%j is refused', async (content, cause) => {
    await expect(readSeedFile(saved(content))).rejects.toThrow(cause);
  });
});

test('bookmarks keep their folders, and only web addresses', () => {
  const html = `<!DOCTYPE NETSCAPE-Bookmark-file-1><H1>Bookmarks</H1><DL><p>
    <DT><H3>Trips</H3><DD>Next year<DL><p>
      <DT><H3>Inns</H3><DL><p><DT><A HREF="http://inn.example/?a=1&amp;b=2">A &amp; B</A></DL><p>
      <DT><A HREF="place:sort=8">Recent</A><DT><A HREF="http://rail.example/">Rail</A>
    </DL><p><DT><A HREF="http://news.example/">News</A></DL>`;
  expect(parseBookmarks(html)).toEqual([
    { url: 'http://inn.example/?a=1&b=2', title: 'A & B', folders: ['Trips', 'Inns'] },
    { url: 'http://rail.example/', title: 'Rail', folders: ['Trips'] },
    { url: 'http://news.example/', title: 'News', folders: [] },
  ]);
});

describe('WARC', () => {
  const html = '<title>Inn</title>';
  function record(name: string, head: string, body: string | Buffer) {
    const block = Buffer.concat([
      Buffer.from(`HTTP/1.1 ${head.replaceAll('\n', '\r\n')}\r\n\r\n`),
      Buffer.from(body),
    ]);
    const fields = `WARC-Type: response\r\nWARC-Target-URI: <http://${name}.example/>\r\nContent-Length: ${block.length}`;
    return Buffer.concat([Buffer.from(`WARC/1.0\r\n${fields}\r\n\r\n`), block, Buffer.from('\r\n\r\n')]);
  }
  const ok = '200 OK\nContent-Type: text/html';
  const records = [
    record('lost', '404 Not Found\nContent-Type: text/html', html),
    record('picture', '200 OK\nContent-Type: image/png', 'png'),
    record('gzip', `${ok}\nContent-Encoding: gzip`, gzipSync(html)),
    record('brotli', `${ok}\nContent-Encoding: br`, brotliCompressSync(html)),
    record('chunked', `${ok}\nTransfer-Encoding: chunked`, '7\r\n<title>\r\nb\r\nInn</title>\r\n0\r\n\r\n'),
  ];
  const pages = ['gzip', 'brotli', 'chunked'].map((name) => `http://${name}.example/ ${html}`);

  async function read(content: Buffer) {
    const lines: string[] = [];
    for await (const finding of archivedPages(saved(content))) {
      if ('page' in finding) lines.push(`${finding.page.url} ${finding.page.body}`);
      if ('notice' in finding) lines.push(finding.notice);
    }
    return lines;
  }

  test.each([
    ['plain', Buffer.concat(records)],
    ['compressed by record', Buffer.concat(records.map((each) => gzipSync(each)))],
    ['compressed whole', gzipSync(Buffer.concat(records))],
  ])('%s', async (_, content) => {
    expect(await read(content)).toEqual(pages);
  });

  test('a file cut short keeps its whole pages', async () => {
    const lines = await read(Buffer.concat(records).subarray(0, -15));
    expect(lines).toEqual([...pages.slice(0, 2), 'http://chunked.example/ is cut short']);
  });
});
