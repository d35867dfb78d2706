import { CSV_BOM, csvLine, LIST_SEPARATOR } from '../../csv.ts';
import type { Establishment } from '../../protocol/establishment.ts';
import { creditLine, creditsOf, exportedEntry, type ExportedEntry } from './entry.ts';
import { directoryPage } from './html-page.ts';

const WRITERS = {
  json: {
    mediaType: 'application/json',
    write: (entries: ExportedEntry[]): string => `${jsonArray(entries)}\n`,
  },
  csv: { mediaType: 'text/csv', write: toCsv },
  html: { mediaType: 'text/html', write: directoryPage },
  geojson: { mediaType: 'application/geo+json', write: toGeoJson },
};

export type ExportFormat = keyof typeof WRITERS;
export const EXPORT_FORMATS = Object.keys(WRITERS) as ExportFormat[];

export interface ExportOptions {
  /** Leaves out every entry that rests on OpenStreetMap at all, so that the file is free of the ODbL. */
  withoutOsm?: boolean;
}

export function entriesToExport(
  establishments: Establishment[],
  { withoutOsm }: ExportOptions,
): ExportedEntry[] {
  const usesOsm = ({ evidence }: Establishment): boolean =>
    evidence.some(({ source }) => source === 'openstreetmap');
  return establishments.filter((entry) => !(withoutOsm && usesOsm(entry))).map(exportedEntry);
}

export const exportText = (entries: ExportedEntry[], format: ExportFormat): string =>
  WRITERS[format].write(entries);

export function exportDirectory(
  establishments: Establishment[],
  format: ExportFormat,
  options: ExportOptions = {},
): { text: string; mediaType: string; extension: string } {
  const text = exportText(entriesToExport(establishments, options), format);
  return { text, mediaType: WRITERS[format].mediaType, extension: format };
}

/** One item a line keeps a large file readable and its diffs small. */
function jsonArray(items: unknown[]): string {
  return items.length === 0 ? '[]' : `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]`;
}

function toCsv(entries: ExportedEntry[]): string {
  const header = [
    'name',
    'phones',
    'address',
    'latitude',
    'longitude',
    'officialUrl',
    'confirmed',
    'checkedAt',
    'evidence',
    'credit',
    'id',
    'aliases',
    'profile',
    'otherUrls',
    'certainty',
  ];
  const rows = entries.map((entry) => [
    entry.name,
    entry.phones.join(' / '),
    entry.address,
    entry.position?.lat,
    entry.position?.lon,
    entry.officialUrl,
    entry.confirmed,
    entry.checkedAt,
    entry.evidence.map(({ text, from }) => (from ? `${text} (${from})` : text)).join(' | '),
    creditsOf([entry]).map(creditLine).join(' | '),
    entry.id,
    entry.aliases.join(LIST_SEPARATOR),
    entry.profile,
    entry.otherUrls.join(LIST_SEPARATOR),
    entry.certainty,
  ]);
  return CSV_BOM + [header, ...rows].map(csvLine).join('');
}

function toGeoJson(entries: ExportedEntry[]): string {
  const features = entries.map(({ position, ...properties }) => ({
    type: 'Feature',
    geometry: position && { type: 'Point', coordinates: [position.lon, position.lat] },
    properties,
  }));
  const credits = JSON.stringify(creditsOf(entries).map(creditLine));
  return `{"type":"FeatureCollection","credits":${credits},"features":${jsonArray(features)}}\n`;
}
