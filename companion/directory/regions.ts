import { overlaps } from '../../core/lists.ts';
import {
  membersOf,
  typedRegions,
  type Region,
  placedRowOf,
  type PlacedRow,
} from '../../core/directory/query/region.ts';
import { isCorrected } from '../../core/directory/query/search.ts';
import { foldText } from '../../core/page/fold.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import type { Database } from '../store/database.ts';
import { currentRevision, nextRevision } from '../store/meta.ts';
import { entriesOfFiles } from './file-regions.ts';
import { EACH, jsonRows } from './json-rows.ts';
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
    storeRegion(db, region, null);
    if (db.get('SELECT 1 FROM region_visits WHERE name = ? AND closed_at IS NULL', region.name)) return;
    db.run('INSERT INTO region_visits VALUES (?, ?, NULL)', region.name, currentRevision(db));
  });
}

/** It changes what is listed, which browsers hear of by a new revision. */
export function storeRegion(db: Database, region: Region, paperAnswers: Establishment[] | null): void {
  db.transaction(() => {
    db.run(
      'INSERT OR REPLACE INTO regions VALUES (?, ?, ?, ?)',
      region.name,
      region.profile,
      JSON.stringify(region),
      paperAnswers && JSON.stringify(paperAnswers),
    );
    nextRevision(db);
  });
}

/** These were asked for, so they are no strays, whichever region was being collected when they were found. */
export function markWanted(db: Database, ids: string[]): void {
  db.transaction(() => {
    db.run(
      `UPDATE establishments SET found_at = 0 WHERE found_at > 0 AND id IN ${EACH}`,
      JSON.stringify(ids),
    );
    nextRevision(db);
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
 * What a listing shows of a region, or by default of everything but uncorrected strays. Where the published method made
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
  const corrected = entries.filter(isCorrected);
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
    const members = new Set([...membersOf(collected, entries), ...corrected]);
    const metOnVisit = visitTest(db);
    return {
      shown: [...kept].filter((entry) => members.has(entry) || !metOnVisit(entry.foundAt)),
      paperAnswers,
    };
  }
  const named = collected.filter((region) => foldText(region.name) === name);
  const ofFiles = named.length === 0 && entriesOfFiles(db, name);
  if (ofFiles) return { shown: entries.filter(({ id }) => ofFiles.has(id)), paperAnswers: [] };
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
