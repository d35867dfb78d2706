import { overlaps } from '../../core/lists.ts';
import {
  membersOf,
  typedRegions,
  type Region,
  placedRowOf,
  type PlacedRow,
} from '../../core/directory/query/region.ts';
import { foldText } from '../../core/page/fold.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Database } from '../store/database.ts';
import { currentRevision } from '../store/meta.ts';
import { jsonRows } from './json-rows.ts';
import { refreshDirectory } from './refresh.ts';

export type { Region };

interface StoredRegion {
  region: Region;
  paperAnswers: Establishment[] | null;
}

/** Call it when a collect starts. Until `closeRegion`, entries found outside every region are strays. */
export function saveRegion(db: Database, region: Region): void {
  refreshDirectory(db);
  db.transaction(() => {
    db.run(
      'INSERT OR REPLACE INTO regions VALUES (?, ?, ?, NULL)',
      region.name,
      region.profile,
      JSON.stringify(region),
    );
    if (db.get('SELECT 1 FROM region_visits WHERE name = ? AND closed_at IS NULL', region.name)) return;
    db.run('INSERT INTO region_visits VALUES (?, ?, NULL)', region.name, currentRevision(db));
  });
}

export function closeRegion(db: Database, name: string): void {
  refreshDirectory(db);
  db.run(
    'UPDATE region_visits SET closed_at = ? WHERE name = ? AND closed_at IS NULL',
    currentRevision(db),
    name,
  );
}

export function storedRegions(db: Database): StoredRegion[] {
  return jsonRows(
    db,
    `SELECT json_object('region', json(body), 'paperAnswers', json(paper_answers)) AS json
     FROM regions ORDER BY name, profile`,
  );
}

/**
 * What a listing shows of a region, or by default of everything but strays. Where the published method made
 * the last collect, its answers stand in for all entries that the user has not corrected.
 */
export function regionView<Entry extends PlacedRow & { foundAt: number }>(
  db: Database,
  entries: Entry[],
  wanted: string | undefined,
): { shown: Entry[]; paperAnswers: Establishment[] } {
  const stored = storedRegions(db);
  const ofPaper = stored.filter(({ paperAnswers }) => paperAnswers !== null);
  const replaced = membersOf(
    ofPaper.map(({ region }) => region),
    entries,
  );
  const corrected = entries.filter(({ statuses }) => overlaps(statuses, ['corrected', 'hidden']));
  const kept = new Set([...entries.filter((entry) => !replaced.has(entry)), ...corrected]);
  const answers = new Map(
    ofPaper.flatMap(({ paperAnswers }) => paperAnswers ?? []).map((each) => [each.id, each]),
  );
  const paperAnswers = [...answers.values()].filter(
    (answer) => !corrected.some(({ phones }) => overlaps(phones, answer.phones)),
  );
  const name = foldText(wanted ?? '').trim();
  if (name === 'all') return { shown: [...kept], paperAnswers };
  const collected = stored.map(({ region }) => region);
  if (name === '') {
    const members = membersOf(collected, entries);
    const metOnVisit = visitTest(db);
    return {
      shown: [...kept].filter((entry) => members.has(entry) || !metOnVisit(entry.foundAt)),
      paperAnswers,
    };
  }
  const named = collected.filter((region) => foldText(region.name) === name);
  const regions = named.length > 0 ? named : typedRegions(name, collected, entries);
  const members = membersOf(regions, entries);
  return {
    shown: [...kept].filter((entry) => members.has(entry)),
    paperAnswers: paperAnswers.filter((answer) => membersOf(regions, [placedRowOf(answer)]).size > 0),
  };
}

function visitTest(db: Database): (revision: number) => boolean {
  const visits = jsonRows<[number, number | null]>(
    db,
    'SELECT json_array(opened_at, closed_at) AS json FROM region_visits',
  );
  return (revision) =>
    visits.some(([opened, closed]) => revision > opened && revision <= (closed ?? Infinity));
}
