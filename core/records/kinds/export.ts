import * as v from 'valibot';
import { LIST_SEPARATOR } from '../../csv.ts';
import { UserError } from '../../errors.ts';
import { distinct, present } from '../../lists.ts';
import { fileProblem } from '../../messages/english.ts';
import { countryOfNumber } from '../../page/phones/read-number.ts';
import { parseTypedUrl, parseWebUrl } from '../../page/url.ts';
import { EvidenceSchema, type Evidence, type SourceRecord } from '../../protocol/establishment.ts';
import { positionOf } from '../../sources/common/box.ts';
import { phonesIn } from '../../sources/common/fields.ts';
import { degreesIn } from '../columns/cells.ts';
import { foldHeading } from '../columns/headings.ts';
import { centreOf, isFeature } from '../formats/flatten.ts';
import { isObject, type Item, type JsonFile } from '../formats/json.ts';
import type { Remark, Table } from '../formats/table.ts';
import { longHash, type RecordFile, type RecordOptions, type RecordRow } from './record-file.ts';

const OSM_PAGE = /https:\/\/www\.openstreetmap\.org\/(node|way|relation)\/\d+/;

const degrees = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(-most), v.maxValue(most));
const texts = v.nullish(v.array(v.string()), []);

/** The first release wrote no `id`, `aliases`, `profile`, `otherUrls` or `certainty`. */
const EntrySchema = v.object({
  id: v.nullish(v.string()),
  name: v.nullish(v.string(), null),
  aliases: texts,
  profile: v.nullish(v.string()),
  phones: texts,
  address: v.nullish(v.string(), null),
  position: v.nullish(v.object({ lat: degrees(90), lon: degrees(180) }), null),
  officialUrl: v.nullish(v.string(), ''),
  otherUrls: texts,
  confirmed: v.nullish(v.boolean(), false),
  certainty: v.nullish(v.string()),
  checkedAt: v.nullish(v.string(), ''),
  /** CSV and HTML have it as text. */
  evidence: v.nullish(v.union([v.array(v.unknown()), v.string()]), []),
});

const entryOf = (value: unknown): unknown =>
  isFeature(value) && isObject(value.properties)
    ? { ...value.properties, position: centreOf(value.geometry) }
    : value;

export const isExport = ({ items }: JsonFile): boolean =>
  items.some(({ value }) => {
    const entry = entryOf(value);
    return isObject(entry) && 'officialUrl' in entry && 'confirmed' in entry && 'phones' in entry;
  });

/** Any fault in an entry refuses the whole file, so that no entry goes missing unseen. */
export function readExport({ items, unit, remarks }: JsonFile, options: RecordOptions): RecordFile {
  const broken = remarks.find(({ code }) => code === 'brokenLine');
  if (broken) throw new UserError(fileProblem('brokenLine', { line: broken.line }));
  const file: RecordFile = {
    kind: 'export',
    rows: [],
    columns: [],
    inferredCountry: null,
    unit,
    remarks: [...remarks],
  };
  const taken = new Map<string, string>();
  for (const item of items) {
    const row = rowOf(item, unit, options, file.remarks);
    const { id, name, website, phones } = row.record;
    const whole = JSON.stringify(row.record);
    const isEmpty = !name && !website && phones.length === 0;
    if (isEmpty || taken.get(id) === whole) {
      file.remarks.push({ line: item.line, code: isEmpty ? 'nothingKnown' : 'repeat', text: name ?? id });
      continue;
    }
    // Without ids of their own, namesakes that have no phone or address would replace each other.
    if (taken.has(id)) row.record.id = `${id}-${longHash(whole)}`;
    taken.set(row.record.id, whole);
    file.rows.push(row);
  }
  return file;
}

/** The id that the first release gave an imported entry, and that one without its own still gets. */
export const idByContent = ({ profile, name, phones, address }: Omit<SourceRecord, 'id'>): string =>
  `import-${longHash([profile, name, phones[0] ?? address].join('\n'))}`;

function rowOf(
  { line, value }: Item,
  unit: Table['unit'],
  options: RecordOptions,
  remarks: Remark[],
): RecordRow {
  const parsed = v.safeParse(EntrySchema, entryOf(value));
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new UserError(`${unit} ${line} is broken (${v.getDotPath(issue) ?? 'entry'}: ${issue.message})`);
  }
  const entry = parsed.output;
  const readEach = (code: Remark['code'], all: string[], read: (text: string) => string[]): string[] =>
    all.filter(Boolean).flatMap((text) => {
      const found = read(text);
      if (found.length === 0) remarks.push({ line, code, text });
      return found;
    });
  const urlsOf = (all: string[]): string[] =>
    readEach('website', all, (text) => present([parseTypedUrl(text)]));
  const phones = distinct(
    readEach('phone', entry.phones, (text) => phonesIn([text], options.country ?? null)),
  );
  const [website = null] = urlsOf([entry.officialUrl]);
  const osmPage = OSM_PAGE.exec(JSON.stringify(entry.evidence))?.[0] ?? null;
  const evidence =
    typeof entry.evidence === 'string'
      ? evidenceInText(entry.evidence, osmPage)
      : entry.evidence.flatMap(theirs);
  const fromOsm = evidence.some(({ source }) => source === 'openstreetmap');
  const known = {
    source: 'import',
    url: fromOsm ? osmPage : null,
    profile: entry.profile || options.profile.name,
    name: entry.name,
    aliases: entry.aliases,
    phones,
    address: entry.address,
    country: (phones[0] && countryOfNumber(phones[0])) || (options.country ?? null),
    position: positionOf(entry.position?.lat, entry.position?.lon),
    website,
    otherUrls: urlsOf(entry.otherUrls),
    confirmed: entry.confirmed && website !== null,
    fromOsm,
  };
  const record = { ...known, id: entry.id || idByContent(known) };
  return {
    line,
    record,
    exported: {
      checkedAt: entry.checkedAt,
      evidence,
      isAbridged: typeof entry.evidence === 'string',
      isListed: entry.certainty === 'listed',
    },
  };
}

/** Someone else's labels and imports would read as the user's own, so they are not carried over. */
function theirs(piece: unknown): Evidence[] {
  const parsed = v.safeParse(EvidenceSchema, piece);
  if (!parsed.success || ['user', 'import'].includes(parsed.output.dataset ?? parsed.output.source))
    return [];
  const web = (url: string | null): string | null => (url && parseWebUrl(url) ? url : null);
  return [{ ...parsed.output, from: web(parsed.output.from), to: web(parsed.output.to) }];
}

/** Of evidence in words, only what the licence needs is kept: that the entry rests on OpenStreetMap. */
function evidenceInText(text: string, from: string | null): Evidence[] {
  if (!/openstreetmap/i.test(text)) return [];
  return [{ source: 'openstreetmap', reason: { code: 'from-export' }, from, to: null }];
}

/** A spreadsheet saves `true` again in its own language. */
const TRUE = /^(true|1|yes|wahr|vrai|verdadero|verdadeiro|vero|waar|do[ğg]ru|prawda|истина)$/i;

/** The entries of a CSV export, also after a spreadsheet has saved it again. Null for any other table. */
export function exportInTable({ headings, rows, unit, remarks }: Table): JsonFile | null {
  const keys = headings.map(foldHeading).map((heading) => heading.replaceAll(' ', ''));
  if (!['phones', 'officialurl', 'confirmed'].every((key) => keys.includes(key))) return null;
  const items = rows.map(({ line, cells }) => {
    const cell = (key: string): string | null => cells[keys.indexOf(key)] || null;
    const list = (key: string): string[] => cell(key)?.split(LIST_SEPARATOR) ?? [];
    const [lat, lon] = [cell('latitude'), cell('longitude')];
    const value = {
      // A spreadsheet turns an id that has only digits into 1.23457E+11.
      id: cell('id')?.includes('+') ? null : cell('id'),
      name: cell('name'),
      aliases: list('aliases'),
      profile: cell('profile'),
      phones: list('phones').map((phones) => phones.replace(/^(?=[1-9]\d+$)/, '+')),
      address: cell('address'),
      position: lat && lon ? { lat: degreesIn(lat), lon: degreesIn(lon) } : null,
      officialUrl: cell('officialurl'),
      otherUrls: list('otherurls'),
      confirmed: TRUE.test(cell('confirmed') ?? ''),
      certainty: cell('certainty'),
      checkedAt: cell('checkedat'),
      evidence: `${cell('evidence')} ${cell('credit')}`,
    };
    return { line, value };
  });
  return { items, unit, remarks };
}
