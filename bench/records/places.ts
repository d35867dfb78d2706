import { openRecords } from '../../companion/inputs/records/read.ts';
import { lodgingProfile } from '../../core/profiles/profiles.ts';
import type { SourceRecord } from '../../core/protocol/establishment.ts';
import type { Position } from '../../core/protocol/verdict.ts';
import { dataPath, readDataLines } from '../data.ts';

/** Paris west of this meridian is for tuning. The rest of Paris, and all of Tokyo, is for reporting. */
const TUNING_MERIDIAN = 2.335;

export const isForTuning = ({ position }: { position: Position | null }): boolean =>
  position !== null && position.lon < TUNING_MERIDIAN;

/** A file's records, as `noren import` reads them with no flags. */
export async function readPlaces(file: string): Promise<SourceRecord[]> {
  const { rows } = await openRecords(dataPath('places', file), { profile: lodgingProfile });
  return rows.map(({ record }) => record);
}

export const PARIS_MAP = 'paris-osm.geojson';
export const PARIS_REGISTER = 'paris-datatourisme.csv';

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
