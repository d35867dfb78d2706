import { randomUUID } from 'node:crypto';
import { UserError } from '../../core/errors.ts';
import { isProcessAlive } from '../processes.ts';
import type { Database } from '../store/database.ts';
import { waitUntil } from '../wait.ts';

/** After a reboot another program may have the owner's process id, but it leaves no heartbeat. */
const HEARTBEAT_LIFE_MS = 60_000;
const HEARTBEAT_MS = 10_000;

/** Long work that outlives a process. Each run is a row of `crawls` or `collections`, which holds its lease. */
export type RunName = 'crawl' | 'collection';

export interface RunRow<State = string> {
  id: number;
  state: State;
  owner_pid: number | null;
  owner_token: string | null;
  heartbeat_at: number | null;
}

export interface Lease {
  token: string;
  /** Saves progress as JSON. Returns the run's state, which any process may set; nothing if the lease is lost. */
  save(column: string, progress: object): string | undefined;
}

const LEASE_COLUMNS = 'id, state, owner_pid, owner_token, heartbeat_at';
const tokensHeldHere = new Set<string>();

function isLeased({ owner_pid: pid, owner_token: token, heartbeat_at: heartbeatAt }: RunRow): boolean {
  if (pid === null || token === null) return false;
  if (pid === process.pid) return tokensHeldHere.has(token);
  return Date.now() - (heartbeatAt ?? 0) < HEARTBEAT_LIFE_MS && isProcessAlive(pid);
}

/** An interrupted run is stored as running with no live owner, which is how a killed process leaves it. */
export const stateOf = <State extends string>(row: RunRow<State>): State | 'interrupted' =>
  row.state === 'running' && !isLeased(row) ? 'interrupted' : row.state;

const findRun = (db: Database, kind: RunName, id: number): RunRow | undefined =>
  db.get(`SELECT ${LEASE_COLUMNS} FROM ${kind}s WHERE id = ?`, id);

export function isBeingRun(db: Database, kind: RunName, id: number): boolean {
  const row = findRun(db, kind, id);
  return row !== undefined && isLeased(row);
}

/** The runs that meet an SQL condition and that no process has, oldest first. */
export function idleRuns(db: Database, kind: RunName, condition: string, ...values: number[]): number[] {
  const rows = db.all<RunRow>(
    `SELECT ${LEASE_COLUMNS} FROM ${kind}s WHERE ${condition} ORDER BY id`,
    ...values,
  );
  return rows.filter((row) => !isLeased(row)).map(({ id }) => id);
}

/** To stop a run, change its state and wait here: its owner sees the state when it next saves. */
export const untilReleased = (db: Database, kind: RunName, id: number): Promise<boolean> =>
  waitUntil(() => !isBeingRun(db, kind, id));

/** Does the work as the run's only owner. `reopen` marks it as running, in the transaction that takes it. */
export async function withLease<Result>(
  db: Database,
  { kind, id, reopen }: { kind: RunName; id: number; reopen(): void },
  work: (lease: Lease) => Promise<Result>,
): Promise<Result> {
  const token = randomUUID();
  const owned = 'WHERE id = ? AND owner_token = ?';
  const tryToSet = (assignments: string): void => {
    try {
      db.run(`UPDATE ${kind}s SET ${assignments} ${owned}`, id, token);
    } catch {
      // The disk is full. The lease lapses with the heartbeat, or with this process.
    }
  };
  const save: Lease['save'] = (column, progress) => {
    const sql = `UPDATE ${kind}s SET ${column} = ?, heartbeat_at = ? ${owned} RETURNING state`;
    return db.get<RunRow>(sql, JSON.stringify(progress), Date.now(), id, token)?.state;
  };

  db.transaction(() => {
    const row = findRun(db, kind, id);
    if (row && isLeased(row))
      throw new UserError(
        `${kind} ${id} is ${row.state === 'running' ? 'already running' : 'still stopping'}`,
      );
    reopen();
    const sql = `UPDATE ${kind}s SET owner_pid = ?, owner_token = ?, heartbeat_at = ? WHERE id = ?`;
    db.run(sql, process.pid, token, Date.now(), id);
  });
  tokensHeldHere.add(token);
  const heartbeat = setInterval(() => tryToSet('heartbeat_at = unixepoch() * 1000'), HEARTBEAT_MS);
  try {
    return await work({ token, save });
  } finally {
    clearInterval(heartbeat);
    tokensHeldHere.delete(token);
    tryToSet('owner_pid = NULL, owner_token = NULL');
  }
}
