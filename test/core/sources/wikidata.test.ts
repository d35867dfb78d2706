import { describe, expect, onTestFinished, test } from 'vitest';
import { lodgingProfile } from '../../../core/profiles/profiles.ts';
import { SERVICES } from '../../../core/protocol/services.ts';
import { findPlaces, placeAround } from '../../../core/sources/areas.ts';
import type { Findings, Source } from '../../../core/sources/common/source.ts';
import { openService } from '../../../core/sources/openers.ts';
import { wikidata } from '../../support/open-data.ts';
import { memoryCache } from '../../support/overture.ts';
import { serveWeb, type Handler } from '../../support/web.ts';

const town = (id: number, name: string, country: string, fame: number, more = '') =>
  `wd:Q${id} rdfs:label "${name}"@en; wdt:P17 wd:${country}; wikibase:sitelinks ${fame}; wdt:P1082 1000;
    wdt:P625 "POINT(${id} 36.2)"^^geo:wktLiteral ${more}.`;

const ITEMS = `
wd:TR wdt:P297 "TR". wd:FR wdt:P297 "FR". wd:US wdt:P297 "US". wd:JP wdt:P297 "JP".
${town(1, 'Kastamonu', 'TR', 90)}
${town(2, 'Kaş', 'TR', 40, '; wdt:P402 77')}
${town(3, 'Paris', 'FR', 300, '; p:P2046 [ psn:P2046 [ wikibase:quantityAmount 900000000 ] ]')}
${town(4, 'Paris', 'US', 50, '; wdt:P131 wd:Q40')}
wd:Q40 rdfs:label "Lamar County"@en; wdt:P131 wd:Q41. wd:Q41 rdfs:label "Texas"@en.

wd:Q50 wdt:P279 wd:Q27686. wd:Q51 wdt:P131 wd:Q2.
wd:Q100 wdt:P31 wd:Q50; rdfs:label "Deniz Otel"@tr, "Deniz Hotel"@en; wdt:P131 wd:Q51; wdt:P17 wd:TR;
  wdt:P625 "Point(2.001 36.201)"^^geo:wktLiteral; wdt:P856 <https://deniz.example/>;
  wdt:P1329 "+90-242-836-01-42", "0242 836 01 44".
wd:Q101 wdt:P31 wd:Q27686; rdfs:label "Closed Hotel"@en; wdt:P131 wd:Q2; wdt:P3999 "2001".
wd:Q102 wdt:P31 wd:Q27686; rdfs:label "Far Hotel"@mul; wdt:P17 wd:TR; wdt:P625 "POINT(-9 -36)"^^geo:wktLiteral.
wd:Q103 wdt:P31 wd:Q33506; rdfs:label "Deniz Museum"@en; wdt:P131 wd:Q2.`;

async function open(handler: Handler = wikidata(ITEMS)) {
  const web = await serveWeb(handler);
  onTestFinished(() => web.close());
  const address = `${web.origin}/sparql`;
  const sources = { fetch, cache: memoryCache(), addresses: { wikidata: address } };
  const service = SERVICES.find(({ name }) => name === 'wikidata')!;
  return { web, sources, source: openService(service, address, sources) as Required<Source> };
}

async function recordsOf(findings: Findings) {
  const records = [];
  for await (const finding of findings) if ('record' in finding) records.push(finding.record);
  return records;
}

describe('places', () => {
  test.each(['Kaş', 'kaş', 'KAS'])('%s is Kaş, not the better-known Kastamonu', async (typed) => {
    expect(await findPlaces((await open()).sources, typed)).toMatchObject({
      best: { names: ['Kaş'], country: 'TR', osmRelation: 77 },
      isCertain: true,
      places: [{ match: 'exact' }, { names: ['Kastamonu'], match: 'partial' }],
    });
  });

  test('the start of a name is only a suggestion', async () => {
    expect(await findPlaces((await open()).sources, 'Kasta')).toMatchObject({ best: null, places: [{}] });
  });

  test('namesakes come with their regions, and a region or a country chooses among them', async () => {
    const { sources } = await open();
    const { places, isCertain } = await findPlaces(sources, 'Paris');
    expect([places, isCertain]).toMatchObject([
      [{ country: 'FR' }, { regions: ['Lamar County', 'Texas'] }],
      false,
    ]);
    const texan = { best: { country: 'US' }, isCertain: true };
    expect(await findPlaces(sources, 'Paris, Texas')).toMatchObject(texan);
    expect(await findPlaces(sources, 'Paris', { country: 'US' })).toMatchObject(texan);
    expect(await findPlaces(sources, 'Paris, France')).toMatchObject({
      best: { country: 'FR' },
      isCertain: true,
    });
  });

  test("a city's box grows with its area", async () => {
    const { box } = (await findPlaces((await open()).sources, 'Paris')).best!;
    expect((box.north - box.south) * 111.2).toBeCloseTo(36, 0);
  });

  test('a mirror with no search API still finds an exact name', async () => {
    const engine = wikidata(ITEMS);
    const { sources } = await open((request, response) =>
      request.path.startsWith('/w/') ? undefined : engine(request, response),
    );
    expect(await findPlaces(sources, 'Kaş')).toMatchObject({ best: { wikidataId: 'Q2' }, problems: [] });
  });

  test('a name stays text', async () => {
    const typed = 'a\\u0022"@en } ?item ?p ?o } #\nb';
    expect(await findPlaces((await open()).sources, typed)).toMatchObject({ places: [], problems: [] });
  });
});

describe('lodgings', () => {
  const position = { lat: 36.2, lon: 2 };
  const place = placeAround(position, 'TR');
  const deniz = {
    id: 'Q100',
    name: 'Deniz Otel',
    aliases: ['Deniz Hotel'],
    phones: expect.arrayContaining(['+902428360142', '+902428360144']),
    position: { lat: 36.201, lon: 2.001 },
    website: 'https://deniz.example/',
  };

  test.each([
    { prefixes: [], place },
    { prefixes: [], place: { ...place, wikidataId: 'Q2' } },
    { prefixes: ['+90242'], place: null },
  ])('a survey finds the open hotels of an area: %#', async (area) => {
    const { source } = await open();
    expect(await recordsOf(source.survey({ country: 'TR', ...area }, lodgingProfile))).toMatchObject([deniz]);
  });

  test.each([
    { name: 'deniz', position: null },
    { name: null, position },
  ])('a look-up finds one by name or by position: %#', async (wanted) => {
    const { source } = await open();
    const found = source.lookUp({ phones: [], country: 'TR', ...wanted }, lodgingProfile);
    expect(await recordsOf(found)).toMatchObject([deniz]);
  });

  test('the probe is a query for lodgings', async () => {
    const { source, web } = await open();
    await source.probe();
    expect(web.requests[0]?.url).toContain('Q27686');
  });
});

describe('failures', () => {
  test('a 403 names no setting where there is none, as in a browser', async () => {
    await expect((await open(() => ({ status: 403 }))).source.probe()).rejects.toThrow(/\(403\)$/);
  });

  test.each([500, 200])('a query that timed out is not repeated (%i)', async (status) => {
    const { source, web } = await open(() => ({ status, body: 'java.util.concurrent.TimeoutException' }));
    await expect(source.probe()).rejects.toMatchObject({
      name: 'SourceDown',
      message: expect.stringContaining('timed out'),
    });
    expect(web.requests).toHaveLength(1);
  });
});
