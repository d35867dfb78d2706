import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import { recordOf } from '../../core/sources/overpass/elements.ts';
import { dataPath, readDataLines } from '../data.ts';

/** Paris west of this meridian is for tuning. The rest of Paris, and all of Tokyo, is for reporting. */
const TUNING_MERIDIAN = 2.335;

export const isForTuning = ({ position }: { position: Position | null }): boolean =>
  position !== null && position.lon < TUNING_MERIDIAN;

interface Feature {
  id: string;
  properties: Record<string, string>;
  geometry: { coordinates: [number, number] };
}

export function readMap(city: string, country: string): SourceRecord[] {
  const { features } = JSON.parse(readFileSync(dataPath('places', `${city}-osm.geojson`), 'utf8')) as {
    features: Feature[];
  };
  return features.flatMap(({ id, properties, geometry }) => {
    const [[type = '', number], [lon, lat]] = [id.split('/'), geometry.coordinates];
    return recordOf({ type, id: Number(number), lat, lon, tags: properties }, lodgingProfile, country) ?? [];
  });
}

export function readRegister(): SourceRecord[] {
  const rows: Record<string, string>[] = parse(readFileSync(dataPath('places', 'paris-datatourisme.csv')), {
    columns: true,
    bom: true,
  });
  return rows.map((row) => ({
    source: 'import',
    id: row.Identifiant ?? '',
    url: null,
    profile: lodgingProfile.name,
    name: row.Nom ?? null,
    aliases: [],
    phones: [],
    address: null,
    country: 'FR',
    position: { lat: Number(row.Latitude), lon: Number(row.Longitude) },
    website: row['Site internet'] || null,
  }));
}

export interface PortalRecord {
  id: number;
  city: string;
  portal: string;
  name: string;
  address: string | null;
  position: Position;
  /** The ids of the map's features that are this lodging. Null where nobody has looked. */
  truth: string[] | null;
}

export function readPortalRecords(): PortalRecord[] {
  const labels = readDataLines<{ id: number; osm: string[] }>('places', 'portal-truth.jsonl');
  const truthOf = new Map(labels.map(({ id, osm }) => [id, osm]));
  const rows = readDataLines<Omit<PortalRecord, 'position' | 'truth'> & Position>(
    'places',
    'portal-records.jsonl',
  );
  return rows.map(({ lat, lon, ...row }) => ({
    ...row,
    position: { lat, lon },
    truth: truthOf.get(row.id) ?? null,
  }));
}
