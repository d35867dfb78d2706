// The first look-up in a city, with nothing cached, and what Noren keeps of a real sample.
import { readFileSync } from 'node:fs';
import type { PlacesFile } from '../companion/demo/overture.ts';
import { lodgingProfile } from '../core/profiles/profiles.ts';
import type { SourceRecord } from '../core/protocol/establishment.ts';
import { loadArea, placeAround, placeOfBox } from '../core/sources/areas.ts';
import type { Place } from '../core/sources/common/source.ts';
import { fileInMemory, readRows } from '../core/sources/overture/parquet.ts';
import { LEAST_CONFIDENCE, mayCount } from '../core/sources/overture/rows.ts';
import { memoryCache, overture } from '../test/support/overture.ts';
import { serveWeb } from '../test/support/web.ts';
import { dataPath } from './data.ts';
import { CITIES, millionPlaces } from './overture/million.ts';

const REQUEST_MS = 100;
const TARGET = { seconds: 5, percent: 5 };
const CITY_RANKS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 300];
const CONFIDENCE_BANDS = [
  [0, LEAST_CONFIDENCE],
  [LEAST_CONFIDENCE, 0.5],
  [0.5, 0.8],
  [0.8, Infinity],
] as const;

async function firstLookUp(file: PlacesFile, place: Place) {
  const server = overture([file]);
  server.delayMs = REQUEST_MS;
  const web = await serveWeb(server.handler);
  const sources = { fetch, cache: memoryCache(), addresses: { overture: web.origin } };
  const records: SourceRecord[] = [];
  let rowGroups = 0;
  const [startedAt, cpuBefore] = [performance.now(), process.cpuUsage()];
  for await (const step of loadArea(sources, place, lodgingProfile)) {
    if ('problem' in step) throw new Error(step.problem);
    records.push(...step.records);
    rowGroups = step.total;
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const seconds = Number(((performance.now() - startedAt) / 1000).toFixed(1));
  await web.close();
  return {
    lodgings: records.length,
    withSite: records.filter(({ website }) => website).length,
    rowGroups,
    requests: web.requests.length,
    mb: Number((server.bytesSent / 1e6).toFixed(1)),
    percent: Number(((100 * server.bytesSent) / file.bytes.length).toFixed(1)),
    seconds,
    cpuSeconds: Number(((user + system) / 1e6).toFixed(1)),
  };
}

const million = await millionPlaces();
console.log(`A million places in ${Math.round(million.bytes.length / 1e6)} MB, ${REQUEST_MS} ms a request:`);
const cities = [];
for (const rank of CITY_RANKS)
  cities.push({ rank, ...(await firstLookUp(million, placeAround(CITIES[rank - 1]!, 'JP'))) });
console.table(cities);
const missed = cities.filter(
  ({ seconds, percent }) => seconds >= TARGET.seconds || percent >= TARGET.percent,
);
console.log(
  `Under ${TARGET.seconds} s and ${TARGET.percent}%: ${cities.length - missed.length} of ${cities.length} cities.`,
);

console.log('\nThe real sample, whole (it is one row group):');
const bytes = readFileSync(dataPath('places', 'overture-sample.parquet'));
const sample = { bytes, bbox: { xmin: -180, xmax: 180, ymin: -90, ymax: 90 } };
console.table([await firstLookUp(sample, placeOfBox({ west: -180, east: 180, south: -90, north: 90 }))]);

const rows = await readRows({ file: fileInMemory(bytes), columns: ['categories', 'confidence', 'websites'] });
const lodgings = rows.filter((row) => mayCount(row, lodgingProfile));
console.log(`Its ${lodgings.length} places in a lodging category, by confidence:`);
console.table(
  CONFIDENCE_BANDS.map(([from, below]) => {
    const band = lodgings.filter(
      ({ confidence }) => Number(confidence) >= from && Number(confidence) < below,
    );
    const withSite = band.filter(({ websites }) => Array.isArray(websites) && websites.some(Boolean));
    return { from, places: band.length, withSite: withSite.length };
  }),
);
if (missed.length > 0) process.exitCode = 1;
