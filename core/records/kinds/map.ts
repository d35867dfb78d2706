import type { Profile } from '../../profiles/profiles.ts';
import type { SourceRecord } from '../../protocol/establishment.ts';
import {
  isClosed,
  isOfKind,
  PHONE_TAGS,
  recordOf,
  WEBSITE_TAGS,
  type Element,
} from '../../sources/overpass/elements.ts';
import { degreePairIn, degreesIn, isFilled, oneLine } from '../columns/cells.ts';
import { plainCountry } from '../columns/country.ts';
import { placeOf, type Place, type Remark, type Row, type Table } from '../formats/table.ts';
import { longHash, type RecordFile, type RecordOptions } from './record-file.ts';

export interface MapRow extends Place {
  element: Element;
}

type Tags = Element['tags'];

const TYPES: Record<string, string> = { n: 'node', w: 'way', r: 'relation' };
const ID_HEADINGS = ['@id', 'full_id', 'osm_id', 'osm_way_id', 'osmid', 'id'];
const TYPE_HEADINGS = ['@type', 'osm_type', 'element_type', 'element', 'type'];

/** OpenStreetMap's elements, from Overpass JSON or from a table. */
export function readMap(
  elements: MapRow[],
  { unit, remarks }: Pick<Table, 'unit' | 'remarks'>,
  options: RecordOptions,
): RecordFile {
  const { profile } = options;
  const clues = elements.map(({ element }) => ({ cells: Object.values(element.tags) }));
  const inferredCountry = options.country
    ? null
    : plainCountry(clues.filter(({ cells }) => cells.length > 0));
  const country = options.country ?? inferredCountry ?? options.fallbackCountry ?? null;
  const file: RecordFile = {
    kind: 'map',
    rows: [],
    columns: [],
    inferredCountry,
    unit,
    remarks: [...remarks],
  };
  const taken = new Set<string>();
  for (const { element: raw, ...place } of elements) {
    const tags = Object.fromEntries(Object.entries(raw.tags).map(([key, text]) => [key, oneLine(text)]));
    const element = { ...raw, tags };
    // These are the corners of buildings.
    if (Object.keys(tags).length === 0) continue;
    const record = recordOf(element, profile, country);
    const text = tags.name ?? `${element.type}/${element.id}`;
    if (!record || taken.has(record.id)) {
      const code = record ? 'repeat' : whyNoRecord(tags, profile);
      file.remarks.push({ ...place, code, text });
      continue;
    }
    taken.add(record.id);
    file.remarks.push(...unreadValues(element, record).map((remark) => ({ ...place, ...remark })));
    file.rows.push({
      ...place,
      record: Object.values(TYPES).includes(element.type) ? record : { ...record, url: null },
    });
  }
  return file;
}

function unreadValues({ tags, lat, lon }: Element, record: SourceRecord): Remark[] {
  const given = (keys: string[]): string => keys.map((key) => tags[key]).find(isFilled) ?? '';
  const degrees = [lat, lon].filter((each) => Number.isFinite(each));
  const unread: (Remark | false)[] = [
    record.phones.length === 0 && {
      code: record.country ? 'phone' : 'phoneCountry',
      text: given(PHONE_TAGS),
    },
    !record.website && { code: 'website', text: given(WEBSITE_TAGS) },
    !record.position && {
      code: lat === 0 && lon === 0 ? 'positionZero' : 'position',
      text: degrees.join(', '),
    },
  ];
  return unread.filter((remark) => remark !== false).filter(({ text }) => text);
}

const whyNoRecord = (tags: Tags, profile: Profile): 'closed' | 'otherKind' | 'nothingKnown' =>
  isClosed(tags) ? 'closed' : isOfKind(tags, profile) ? 'nothingKnown' : 'otherKind';

/** Whether a table came from OpenStreetMap, by overpass-turbo, osmium, QGIS, GDAL or the like. */
export function isMapTable({ headings, rows }: Table): boolean {
  const keys = headings.map(keyOf);
  const ids = ['@id', 'id'].map((key) => rows[0]?.cells[keys.indexOf(key)] ?? '');
  const hasKind = keys.some((key) => ['tourism', 'amenity', 'fclass', 'other_tags'].includes(key));
  return (
    ids.some((id) => /^(node|way|relation)\/\d+$/.test(id)) ||
    (keys.includes('name') &&
      keys.some((key) => /^(@id|osm_?id)$/.test(key)) &&
      !/^https?:/.test(ids[0] ?? '')) ||
    (hasKind && keys.includes('name') && keys.some((key) => key.includes(':') || TYPE_HEADINGS.includes(key)))
  );
}

/** Shapefiles and databases spell `addr:street` as `addr_street`. */
const keyOf = (heading: string): string =>
  heading
    .trim()
    .toLowerCase()
    .replace(/^tags\./, '')
    .replace(/^(addr|contact|name|disused)_/, '$1:');

export function elementsOfTable({ headings, rows }: Table, profile: Profile): MapRow[] {
  const keys = headings.map(keyOf);
  const [kindKey = '', [kind = ''] = []] = Object.entries(profile.osmTags)[0] ?? [];
  // A query for hotels need not print the tag that it asked for.
  const tellsKind = keys.some(
    (key) => key in profile.osmTags || /^(tourism|amenity|shop|other_tags)$/.test(key),
  );
  return rows.map((row) => {
    const tags = tagsOf(row, keys);
    if (!tellsKind) tags[kindKey] = tags.fclass?.replace('guesthouse', 'guest_house') ?? kind;
    return { ...placeOf(row), element: { ...idOf(tags), ...positionIn(tags), tags } };
  });
}

function tagsOf({ cells }: Row, keys: string[]): Tags {
  const tags = Object.entries(cells).flatMap(([at, cell]) => (cell ? [[keys[Number(at)], cell]] : []));
  // GDAL packs most tags into one cell: "tourism"=>"hotel","stars"=>"3".
  const packed = [...(cells[keys.indexOf('other_tags')] ?? '').matchAll(/"([^"]+)"=>"([^"]*)"/g)];
  return Object.fromEntries([...tags, ...packed.map((match) => match.slice(1))]);
}

/** Some tools drop the type, or the whole id. The record then has no page on the map. */
function idOf(tags: Tags): Pick<Element, 'type' | 'id'> {
  const written = ID_HEADINGS.map((key) => /^([nwr])?[a-z]*\/?(\d+)(?:\.0)?$/i.exec(tags[key] ?? '')).find(
    Boolean,
  );
  const named = TYPE_HEADINGS.map((key) => /^(node|way|relation)s?(_|$)/.exec(tags[key] ?? '')?.[1]).find(
    Boolean,
  );
  const type = TYPES[written?.[1]?.toLowerCase() ?? ''] ?? named ?? (tags.osm_way_id ? 'way' : 'element');
  return written ? { type, id: Number(written[2]) } : { type: longHash(JSON.stringify(tags)), id: 0 };
}

function positionIn(tags: Tags): Pick<Element, 'lat' | 'lon'> {
  const degrees = (keys: string): number =>
    degreesIn(
      keys
        .split(' ')
        .map((key) => tags[key])
        .find(Boolean) ?? '',
    );
  const lat = degrees('geometry.lat @lat lat center.lat latitude y');
  const lon = degrees('geometry.lon @lon lon center.lon longitude x');
  if (!Number.isNaN(lat)) return { lat, lon };
  const pair = degreePairIn(tags.wkt ?? tags.geometry ?? '');
  return { lat: pair[0], lon: pair[1] };
}
