import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ByteWriter, ParquetWriter } from 'hyparquet-writer';
import { placesTable, pointAt, type PlaceRow, type PlacesFile } from '../../companion/demo/overture.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import { seededRandom } from '../../core/random.ts';
import { ZSTD } from '../../test/support/overture.ts';

const ROWS = 1_000_000;
const ROWS_A_GROUP = 20_000;
/** As in the whole of Overture. */
const LODGING_SHARE = 2.5 / 74;
const RURAL_SHARE = 0.2;
const LAND = { xmin: 120, xmax: 140, ymin: 25, ymax: 45 };
/** Named for this file's text, so that a change here makes a new one. */
const CACHED = join(
  tmpdir(),
  `noren-overture-${createHash('sha256')
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex')
    .slice(0, 8)}.parquet`,
);

const random = seededRandom(1);
const anywhere = (): Position => ({ lat: LAND.ymin + 20 * random(), lon: LAND.xmin + 20 * random() });
const bell = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** The largest first: about 50,000 places, then fewer by a power law. */
export const CITIES = Array.from({ length: 300 }, anywhere);

function position(): Position {
  if (random() < RURAL_SHARE) return anywhere();
  const { lat, lon } = CITIES[Math.floor(random() ** 2 * CITIES.length)]!;
  return { lat: lat + 0.04 * bell(), lon: lon + 0.05 * bell() };
}

/** Sorting by it keeps neighbours in one row group, as a geohash does. */
function zOrder({ lat, lon }: Position): number {
  const [x, y] = [((lon + 180) / 360) * 2 ** 20, ((lat + 90) / 180) * 2 ** 20];
  let order = 0;
  for (let bit = 19; bit >= 0; bit--) order = order * 4 + ((x >> bit) & 1) * 2 + ((y >> bit) & 1);
  return order;
}

const digits = (count: number, base = 10): string =>
  Array.from({ length: count }, () => Math.floor(random() * base).toString(base)).join('');

const word = (): string =>
  digits(3, 20).replace(/./g, (digit) =>
    'kashinomatoyurimisakehotanagofuchiwabeze'.substr(2 * parseInt(digit, 20), 2),
  );

function rowAt({ lat, lon }: Position): PlaceRow {
  const name = `${word()} ${word()}`;
  const hierarchy = random() < LODGING_SHARE ? ['lodging', 'hotel'] : ['shopping', `shop_${digits(2)}`];
  const geometry = Buffer.concat([
    Uint8Array.of(1, 1, 0, 0, 0),
    Buffer.from(Float64Array.of(lon, lat).buffer),
  ]);
  return {
    id: digits(32, 16),
    geometry,
    bbox: pointAt(lat, lon),
    sources: [{ dataset: 'meta', record_id: digits(15), update_time: '2026-01-05T08:00:00.000Z' }],
    names: { primary: name },
    basic_category: hierarchy[1],
    taxonomy: { primary: hierarchy[1], hierarchy },
    confidence: Math.round(30 + 70 * random()) / 100,
    websites: random() < 0.84 ? [`https://www.${name.replace(' ', '-')}.example/`] : null,
    socials: [`https://social.example/${digits(15)}`],
    phones: [`075-2${digits(2)}-${digits(4)}`],
    addresses: [
      {
        freeform: `${digits(2)}-${digits(1)} ${word()}`,
        locality: word(),
        postcode: `604-${digits(4)}`,
        country: 'JP',
      },
    ],
    operating_status: 'open',
  };
}

/** A million invented places, laid out as one of Overture's files. It is made once, and kept in the temp folder. */
export async function millionPlaces(): Promise<PlacesFile> {
  if (!existsSync(CACHED)) {
    console.error(`Writing ${CACHED}, which takes a minute or two.`);
    const places = Array.from({ length: ROWS }, position).map((each) => ({ ...each, order: zOrder(each) }));
    places.sort((a, b) => a.order - b.order);
    const writer = new ByteWriter();
    const parquet = new ParquetWriter({ writer, schema: placesTable([rowAt(anywhere())]).schema, ...ZSTD });
    for (let start = 0; start < ROWS; start += ROWS_A_GROUP) {
      const { columnData } = placesTable(places.slice(start, start + ROWS_A_GROUP).map(rowAt));
      await parquet.write({ columnData, rowGroupSize: ROWS_A_GROUP });
    }
    await parquet.finish();
    writeFileSync(`${CACHED}.part`, new Uint8Array(writer.getBuffer()));
    renameSync(`${CACHED}.part`, CACHED);
  }
  return { bytes: readFileSync(CACHED), bbox: LAND };
}
