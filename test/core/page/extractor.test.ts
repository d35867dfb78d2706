import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { noAttributes, setterOf } from '../../../core/page/attributes.ts';
import { PageExtractor } from '../../../core/page/extractor.ts';
import { pageFromDom } from '../../../core/page/from-dom.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { pageWithZones, parseDocument } from '../../../core/page/with-zones.ts';

const URL = 'http://inn.example/a/b.html';
const read = (html: string) => pageFromHtml(html, URL);
const linksOf = (html: string) => read(html).links.map((link) => link.url);

test('blocks and cells part words, inline tags join them, and readings are left out', () => {
  const html =
    '<li>Sauna</li><li>Garden</li>Ho<b>tel</b><p><ruby>宿<rt>やど</rt></ruby></p><table><tr><td>a<td><td>c</table>';
  expect(read(html).lines).toEqual(['Sauna', 'Garden', 'Hotel', '宿', 'a\t\tc']);
});

test('loose markup reads as a browser shows it', () => {
  const page = read('<TITLE>Inn</TITLE><A HREF=room.html>Rooms</A></html><div id="footer">© Inn</div>');
  expect(page).toMatchObject({ title: 'Inn', lines: ['Rooms', '© Inn'], footerLines: [1] });
  expect(page.links).toMatchObject([{ url: 'http://inn.example/a/room.html', text: 'Rooms', line: 0 }]);
  expect(read('').lines).toEqual([]);
});

test('links come from frames, maps and refreshes, and follow <base>', () => {
  expect(linksOf('<base href="/en/"><a href=" room.html ">x</a>')).toEqual([
    'http://inn.example/en/room.html',
  ]);
  expect(
    linksOf('<frameset><frame src="menu.html"><frame src="main.html"></frameset><area href="access.html">'),
  ).toHaveLength(3);
  expect(linksOf(`<META HTTP-EQUIV=Refresh CONTENT="0; URL='/top/'">`)).toEqual(['http://inn.example/top/']);
  expect(linksOf('<meta http-equiv=refresh content="300">')).toEqual([]);
  const broken = ['javascript:void(0)', 'mailto:', 'http://', 'http://[x', '/ok'];
  expect(linksOf(broken.map((href) => `<a href="${href}">x</a>`).join(''))).toEqual([
    'http://inn.example/ok',
  ]);
});

test('structured data is read from JSON-LD and microdata, and a broken block costs nothing else', () => {
  const page = read(`<script type="application/ld+json">{broken</script>
    <script type="application/ld+json">{"@graph":[{"@type":"Hotel","name":"Yuki","geo":{"latitude":42.9}}]}</script>
    <div itemscope itemtype="https://schema.org/Motel"><h1 itemprop="name">Kita</h1>
    <p itemprop="address" itemscope><span itemprop="postalCode">044-0081</span></p></div>`);
  expect(page.structured).toEqual([
    { types: ['Hotel'], depth: 0, values: { name: 'Yuki', 'geo.latitude': '42.9' } },
    { types: ['Motel'], depth: 0, values: { name: 'Kita', 'address.postalCode': '044-0081' } },
  ]);
  expect(page.lines).toEqual(['Kita', '044-0081']);
});

test('list rows and cards are items', () => {
  const page = read('<h1>Inns</h1><div><h3>Yuki</h3><p>one</p></div><ul><li>Kita<br>two</ul>');
  expect(page.items).toEqual([
    { from: 1, to: 3 },
    { from: 3, to: 5 },
  ]);
});

test('endless nesting is flattened, and the text after it is kept', () => {
  expect(read(`${'<div>'.repeat(200_000)}<a href="/x">end</a>`)).toMatchObject({
    flattened: true,
    lines: ['end'],
  });
});

test('zones hold the text of CSS selectors', async () => {
  const page = await pageWithZones('<P CLASS=price>¥9,800</P><img alt="view"><p>rest', URL, [
    '.price',
    'img',
    ':::',
  ]);
  expect(page.zones).toEqual({ '.price': '¥9,800', img: 'view', ':::': '' });
});

test('the parser and the DOM walk give the same page', async () => {
  const text = fc.constantFrom('Inn', ' 雪の宿 ', 'A &amp; B', '\n', '0136-22-0142', '&nbsp;');
  const inline = fc.oneof(
    text,
    text.map((words) => `<b>${words}</b>`),
    text.map((words) => `<A HREF="room.html?a=1&copy=2">${words}</A>`),
    fc.constantFrom(
      '<br>',
      '<img alt="Logo">',
      '<!-- x -->',
      '<script>1<2</script>',
      '<svg><title>i</title></svg>',
    ),
  );
  const phrase = fc.array(inline, { maxLength: 4 }).map((parts) => parts.join(''));
  const shapes = [
    '<p>%</p>',
    '<h2>%</h2>',
    '<ul><li>%<li>%</ul>',
    '<table><tr><td>%<td>%</table>',
    '<footer>%</footer>',
    '<nav>%</nav>',
    '<div class="card">%</div>',
    '%',
  ];
  const block = fc
    .tuple(fc.constantFrom(...shapes), phrase)
    .map(([shape, words]) => shape.replaceAll('%', words));
  await fc.assert(
    fc.asyncProperty(fc.array(block, { maxLength: 6 }), async (blocks) => {
      const html = `<html lang="ja"><title>T</title><meta name="description" content="d"><body>${blocks.join('')}`;
      expect(pageFromDom(await parseDocument(html), URL)).toEqual(read(html));
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("broken markup is nested and decoded as by htmlparser2's own parser", () => {
  const tags =
    `p div li ul a h1 h2 table tr td th tbody dd dt form select option input button textarea title script
    style xmp iframe noscript svg math mi desc foreignObject image img br pre footer rt body head`.split(
      /\s+/,
    );
  const tag = fc.constantFrom(...tags, 'DIV', 'A');
  const attributes = fc.subarray([
    ' HREF="a?b=1&amp;c&copy=2"',
    ' href=second',
    " alt='&eacute;t&eacute'",
    ' name=n',
    ' class="card menu"',
    ' data-lat=42.861 data-lng=140.704',
    ' itemscope',
    '/',
  ]);
  const piece = fc.oneof(
    fc.tuple(tag, attributes).map(([name, written]) => `<${name}${written.join('')}>`),
    tag.map((name) => `</${name}>`),
    fc.constantFrom('Inn', ' \n ', '&amp;', '&notit; &#x96ea', '1 < 2', '<!-- c -->', '<![CDATA[d]]>'),
    fc.constantFrom(...`<a <p <!-- --> --!> <! <? </ > / = " ' - href alt`.split(' '), ' ', '<plaintext>'),
  );
  function readByParser(html: string) {
    const extractor = new PageExtractor(URL);
    new Parser({
      onopentag(name, written) {
        const kept = noAttributes();
        for (const [attribute, value] of Object.entries(written)) setterOf(attribute)?.(kept, value);
        extractor.open(name, kept);
      },
      ontext: (text) => extractor.text(text),
      onclosetag: (name) => extractor.close(name),
    }).end(html);
    return extractor.finish();
  }
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25, size: 'max' }), (pieces) => {
      // The parser closes an element whose tag the end cuts off, though it never opened it.
      const html = `${pieces.join('')}"'>"'>`;
      // It also misses an entity after `<` in a title, and knows `foreignObject` only in SVG.
      fc.pre(!/<\/?&|<math[^]*<foreignObject/.test(html));
      expect(read(html)).toEqual(readByParser(html));
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('markup that is cut off anywhere keeps the text before the cut', () => {
  const html = `<p>Inn</p><a href="/x" id='y' rel=z b/><!-- c --><script>1</script ><![CDATA[]]></a x>`;
  for (let end = 6; end <= html.length; end++) expect(read(html.slice(0, end)).lines[0]).toMatch(/^Inn<?$/);
});
