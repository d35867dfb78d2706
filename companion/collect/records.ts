import { UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
import type { Collection } from '../../core/protocol/collection.ts';
import { isFileRegion } from '../directory/file-regions.ts';
import { idleRuns, stateOf, type RunRow } from '../runs/lease.ts';
import type { Database } from '../store/database.ts';
import { hasRegion, type Plan } from './common/plan.ts';

export type Progress = Omit<
  Collection,
  'id' | 'region' | 'country' | 'profile' | 'method' | 'state' | 'entriesUnknown' | 'startedAt' | 'endedAt'
>;

interface Row extends RunRow<Collection['state']> {
  plan: string;
  progress: string;
  crawl_id: number | null;
  started_at: number;
  ended_at: number | null;
}

const NOTHING_YET: Progress = {
  step: 'asking',
  round: 1,
  pagesFetched: 0,
  pagesWaiting: 0,
  establishments: 0,
  withSite: 0,
  confirmed: 0,
  sources: [],
  message: null,
};

const WORKING_TABLES = ['collection_questions', 'collection_leads', 'collection_facts'];

function rowOf(db: Database, id: number): Row {
  const row = db.get<Row>('SELECT * FROM collections WHERE id = ?', id);
  if (!row) throw new UserError(collectProblem('unknownCollection', { id }));
  return row;
}

function collectionOf(db: Database, row: Row): Collection {
  const plan = JSON.parse(row.plan) as Plan;
  const { region, country, profile, method } = plan;
  const progress = JSON.parse(row.progress) as Progress;
  const lacksEntries = progress.establishments > 0 && !hasRegion(plan) && !isFileRegion(db, region);
  return {
    id: row.id,
    region,
    country,
    profile,
    method,
    state: stateOf(row),
    ...progress,
    ...(lacksEntries && { entriesUnknown: true }),
    startedAt: row.started_at,
    endedAt: row.ended_at,
  };
}

export function createCollection(db: Database, plan: Plan): number {
  const sql = "INSERT INTO collections (plan, progress, state, started_at) VALUES (?, ?, 'running', ?)";
  return db.run(sql, JSON.stringify(plan), JSON.stringify(NOTHING_YET), Date.now()).lastId;
}

export const readCollection = (db: Database, id: number): Collection => collectionOf(db, rowOf(db, id));

export function readWork(
  db: Database,
  id: number,
): { plan: Plan; progress: Progress; crawlId: number | null } {
  const row = rowOf(db, id);
  return {
    plan: JSON.parse(row.plan) as Plan,
    progress: JSON.parse(row.progress) as Progress,
    crawlId: row.crawl_id,
  };
}

/** Newest first. */
export function listCollections(db: Database, { offset = 0, limit = -1 } = {}): Collection[] {
  return db
    .all<Row>('SELECT * FROM collections ORDER BY id DESC LIMIT ? OFFSET ?', limit, offset)
    .map((row) => collectionOf(db, row));
}

export const interruptedCollections = (db: Database): number[] =>
  idleRuns(db, 'collection', "state = 'running'");

export function savePlan(db: Database, id: number, plan: Plan, crawlId: number | null): void {
  db.run('UPDATE collections SET plan = ?, crawl_id = ? WHERE id = ?', JSON.stringify(plan), crawlId, id);
}

/** An interrupted collection keeps its stored state, so that it is resumed. */
export function endRun(
  db: Database,
  id: number,
  token: string,
  state: Collection['state'],
  progress: Progress,
): void {
  db.transaction(() => {
    db.run(
      `UPDATE collections SET progress = ?1, owner_token = NULL, ended_at = iif(?2 = 'interrupted', ended_at, ?3),
         state = iif(?2 = 'interrupted', state, ?2) WHERE id = ?4 AND owner_token = ?5`,
      JSON.stringify(progress),
      state,
      Date.now(),
      id,
      token,
    );
    if (state !== 'done') return;
    for (const table of WORKING_TABLES) db.run(`DELETE FROM ${table} WHERE collection_id = ?`, id);
  });
}

export function markStopped(db: Database, id: number): void {
  db.run(
    "UPDATE collections SET state = 'stopped', ended_at = ? WHERE id = ? AND state = 'running'",
    Date.now(),
    id,
  );
}

/** Makes a stopped or failed collection an interrupted one, which the next runner takes. */
export function reopenCollection(db: Database, id: number): void {
  if (rowOf(db, id).state === 'done') {
    throw new UserError(collectProblem('finished', { id }));
  }
  db.run("UPDATE collections SET state = 'running', ended_at = NULL WHERE id = ?", id);
}

export const wasAsked = (db: Database, id: number, question: string): boolean =>
  db.get('SELECT 1 FROM collection_questions WHERE collection_id = ? AND question = ?', id, question) !==
  undefined;

export function noteAsked(db: Database, id: number, question: string): void {
  db.run('INSERT OR IGNORE INTO collection_questions VALUES (?, ?)', id, question);
}
