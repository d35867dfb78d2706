import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeReason } from '../../../core/messages/describe-reason.ts';
import { judgePage, type JudgeOptions } from '../../../core/verdict/page/judge.ts';
import { restaurant } from '../../../core/profiles/restaurant.ts';
import { pageFromHtml } from '../../../core/page/from-html.ts';
import { html, jsonLd, menu, specimens } from './specimens.ts';

const judge = (page: string, url = 'http://inn.example/', options?: JudgeOptions) =>
  judgePage(pageFromHtml(page, url), options);

describe('verdicts', () => {
  test.each(specimens)('$what is $kind', ({ html: page, url, kind, name }) => {
    const judgement = judge(page, url);
    expect({ kind: judgement.kind, name: judgement.name }).toEqual({ kind, name: name ?? null });
    expect(judgement.reasons.length).toBeGreaterThan(0);
    for (const reason of judgement.reasons) expect(describeReason(reason, 'ja')).not.toBe(reason.code);
  });

  test('conflicting evidence is unsure, with both sides given', () => {
    // Each review weighs a little against the page, so some number of them tips the scales.
    const steps = ['<p>Similar hotels</p>', '<p>Similar hotels</p><p>Compare prices</p>'].flatMap((market) =>
      Array.from({ length: 7 }, (_, count) => `<h1>Hotel Aoba</h1>${market}${'<p>Review</p>'.repeat(count)}`),
    );
    const judged = steps.map((body) => judge(html('Hotel Aoba', body), 'http://x9.example/'));
    const reasons = judged.find(({ kind }) => kind === 'unsure')?.reasons ?? [];
    expect(reasons.map(({ code }) => code)).toEqual(expect.arrayContaining(['page-home', 'page-market']));
  });

  test('a free host is no signal', () => {
    const page = html('Rooms | Hotel Aoba', `${menu('Rooms')}<p>Our rooms</p>`);
    const hosted = judge(page, 'https://aoba.github.io/rooms.html');
    expect(hosted.ownership).toBe(judge(page, 'https://aoba.example/rooms.html').ownership);
  });

  test('any page gets a judgement that survives JSON', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ホテル宿 Hotel|-©(12市İ<>%\t「」。') });
    const property = fc.property(text, text, fc.webUrl(), (title, body, url) => {
      const judgement = judge(html(title, `<h1>${title}</h1>${body}`), url);
      expect(JSON.parse(JSON.stringify(judgement))).toEqual(judgement);
      expect(judgement.confidence).toBeGreaterThanOrEqual(0);
      expect(judgement.confidence).toBeLessThan(1);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('pages that are gone', () => {
  const footer = `${menu('客室', '温泉', 'アクセス')}<footer>月見旅館 TEL 0136-22-0142</footer>`;
  test.each([
    ['not-found', html('月見旅館', `<p>ページが見つかりません</p>${footer}`)],
    ['not-found', html('Sayfa bulunamadı - Işık Otel', '<p>Odalar</p>')],
    ['parked', html('hotel-yuki.example', '<h1>This domain is for sale</h1><a href="/s">Cheap hotels</a>')],
    ['parked', html('Işık Otel', '<p>Bu alan adı satılıktır.</p>')],
  ])('%s: %s', (gone, page) => {
    expect(judge(page)).toMatchObject({ gone, kind: 'other', relevance: 0, name: null });
  });

  test.each([
    html('Room 404 | Hotel Aoba', '<p>Double room, breakfast included.</p>'),
    html('Hotel Aoba', '<p>Have you not found the room you want? Call us.</p>'),
    html(
      '月見旅館',
      `<p>迷惑メール対策をされている方は、このドメインは受信できるようにしてください。</p>${footer}`,
    ),
  ])('a mention is not a notice: %s', (page) => {
    expect(judge(page)).toMatchObject({ gone: null, kind: 'official' });
  });
});

describe('facts', () => {
  test("an inn's own number comes first, without its fax or its neighbours'", () => {
    const body =
      '<p>山田タクシー 0136-22-0900</p><p>0120-000-142</p><p>TEL 0136-22-0142 FAX 0136-22-0143</p>';
    const { ownPhones, phones } = judge(html('ペンション雪うさぎ', body));
    expect(ownPhones).toEqual(['+81136220142', '+81120000142']);
    expect(phones.map(({ number }) => number)).toEqual([...ownPhones, '+81136220900', '+81136220143']);
  });

  test("a publisher's footer is not the lodging's", () => {
    const { html: page, url } = specimens.find(({ what }) => what === "a tourist board's entry")!;
    expect(judge(page, url)).toMatchObject({
      ownPhones: ['+81136220142'],
      address: '北海道虻田郡倶知安町山田12-3',
      postalCode: '044-0081',
      websiteLink: 'http://k7m2.example/',
    });
  });

  test('address and position come from structured data', () => {
    const address = { streetAddress: '4 Mill Lane', addressLocality: 'Stowe', postalCode: '05672' };
    const item = {
      '@type': 'Hotel',
      name: 'Larch Inn',
      address,
      geo: { latitude: 44.46, longitude: -72.68 },
    };
    expect(judge(html('Larch Inn', '', jsonLd(item)))).toMatchObject({
      address: '4 Mill Lane, Stowe',
      postalCode: '05672',
      position: { lat: 44.46, lon: -72.68 },
    });
  });

  test('an embedded map gives the position', () => {
    const map = '<iframe src="https://www.google.com/maps/embed?pb=!1m3!1d29!2d140.7001!3d42.9002"></iframe>';
    expect(judge(html('Hotel Aoba', map)).position).toEqual({ lat: 42.9002, lon: 140.7001 });
  });

  test('a name in another script is an alias', () => {
    const judgement = judge(
      html('月見旅館', '<h1>月見旅館</h1><p>© Tsukimi Ryokan</p>'),
      'http://tsukimi.example/',
    );
    expect([judgement.name, ...judgement.aliases]).toEqual(['月見旅館', 'Tsukimi Ryokan']);
  });
});

describe('the restaurant profile', () => {
  const restaurants = specimens.filter(({ what }) => /^a (Turkish )?restaurant$/.test(what));
  const lodgings = specimens.filter(({ kind, name }) => kind === 'official' && !name?.includes('Restoran'));
  test.each([
    ...restaurants.map((each) => [each.html, each.url, 'official']),
    ...lodgings.map((each) => [each.html, each.url, 'other']),
    [
      html('やまと食堂 - 倶知安/定食', '<h1>やまと食堂</h1><p>口コミ ランチ</p>'),
      'https://tabelog.com/hokkaido/A01/1/',
      'third-party',
    ],
    [
      html('Bodrum Restoranları', '<h2>Liman Restoran</h2><h2>Ada Lokantası</h2><h2>Kale Kafe</h2>'),
      'http://g.example/b',
      'list',
    ],
  ])('%#: %s', (page, url, kind) => {
    expect(judge(page!, url, { profile: restaurant }).kind).toBe(kind);
  });
});
