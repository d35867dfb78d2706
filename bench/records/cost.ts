import { importRecords } from '../../companion/directory/import.ts';
import { countEstablishments } from '../../companion/directory/queries.ts';
import { readRecords } from '../../companion/inputs/records/read.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import { hash32 } from '../../core/hash.ts';
import { emptyDatabase } from './directory.ts';

const coined = (number: number): string =>
  String(hash32(`name ${number}`))
    .replace(/\d/g, (digit) => 'bdgkmnprst'.charAt(Number(digit)) + 'aiueo'[number % 5])
    .slice(2, 16);

const phone = (number: number): string => `+3314${String(number).padStart(7, '0')}`;

/** Scattered over a square of so many kilometres. */
const position = (number: number, km: number): { lat: number; lon: number } => ({
  lat: 48 + ((hash32(`lat ${number}`) / 2 ** 32) * km) / 111,
  lon: 2 + ((hash32(`lon ${number}`) / 2 ** 32) * km) / 74,
});

const distinctEntry = (number: number): object => ({
  name: `Hotel ${coined(number)}`,
  phones: [phone(number)],
});

const IMPORTS: [label: string, count: number, differences: (number: number) => object][] = [
  ['distinct', 2000, () => ({})],
  ['on one phone', 2000, () => ({ phones: [phone(0)] })],
  ['with one name', 2000, () => ({ name: 'Hotel Central' })],
  [
    'in one city of 25 km²',
    20_000,
    (number) => ({ name: `Hotel ${coined(number)} Paris`, position: position(number, 5) }),
  ],
];

async function timeImport(
  count: number,
  differences: (number: number) => object,
): Promise<{ cpuMs: number; longestMs: number; entries: number }> {
  const db = emptyDatabase();
  const file = JSON.stringify(
    Array.from({ length: count }, (_, at) => ({ ...distinctEntry(at), ...differences(at) })),
  );
  const { rows } = await readRecords(Buffer.from(file), 'the list', { profile: lodgingProfile });
  let [turnedAt, longestMs] = [performance.now(), 0];
  const turn = (): void => {
    longestMs = Math.max(longestMs, performance.now() - turnedAt);
    turnedAt = performance.now();
  };
  const [timer, before] = [setInterval(turn, 1), process.cpuUsage()];
  await importRecords(
    db,
    rows.map(({ record }) => record),
  );
  const { user, system } = process.cpuUsage(before);
  clearInterval(timer);
  turn();
  return { cpuMs: (user + system) / 1000, longestMs, entries: countEstablishments(db) };
}

/** What importing costs when entries have much in common, and how long it keeps the companion from answering. */
export async function costTable(): Promise<string[][]> {
  await timeImport(500, () => ({}));
  const rows = [
    ['import', 'entries', 'CPU seconds', 'an entry, against distinct (target: under 3)', 'longest step, ms'],
  ];
  let base: number | undefined;
  for (const [label, count, differences] of IMPORTS) {
    const { cpuMs, longestMs, entries } = await timeImport(count, differences);
    base ??= cpuMs / count;
    rows.push([
      `${count} ${label}`,
      String(entries),
      (cpuMs / 1000).toFixed(1),
      (cpuMs / count / base).toFixed(1),
      longestMs.toFixed(0),
    ]);
  }
  return rows;
}
