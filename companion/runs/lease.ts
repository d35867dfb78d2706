import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { codeOf, UserError } from '../../core/errors.ts';
import type { Database } from '../store/database.ts';

/** After a reboot another program may have the owner's process id, but it leaves no heartbeat. */
const HEARTBEAT_LIFE_MS = 60_000;

export interface Owner {
  owner_pid: number | null;
  owner_token: string | null;
  heartbeat_at: number | null;
}

const tokensHeldHere = new Set<string>();

/** A killed process still answers signals until its parent has collected it. */
function isZombie(pid: number): boolean {
  try {
    return /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'latin1'));
  } catch {
    return false;
  }
}

function isProcessAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return !isZombie(pid);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export function isAlive({ owner_pid: pid, owner_token: token, heartbeat_at: heartbeatAt }: Owner): boolean {
  if (pid === null || token === null) return false;
  if (pid === process.pid) return tokensHeldHere.has(token);
  return Date.now() - (heartbeatAt ?? 0) < HEARTBEAT_LIFE_MS && isProcessAlive(pid);
}

export function isBeingRun(db: Database, crawlId: number): boolean {
  const owner = db.get<Owner>(
    'SELECT owner_pid, owner_token, heartbeat_at FROM crawls WHERE id = ?',
    crawlId,
  );
  return owner !== undefined && isAlive(owner);
}

/** A new token, which counts as alive in this process until `dropClaim`. */
export function holdToken(): string {
  const token = randomUUID();
  tokensHeldHere.add(token);
  return token;
}

/** Makes this process the only one that runs the crawl, and returns the token that proves it. */
export function claimCrawl(db: Database, crawlId: number): string {
  return db.transaction(() => {
    if (isBeingRun(db, crawlId)) throw new UserError(`crawl ${crawlId} is already running`);
    const token = holdToken();
    db.run(
      `UPDATE crawls SET state = 'running', message = NULL, retry_at = NULL, recrawl_at = NULL,
       owner_pid = ?, owner_token = ?, heartbeat_at = ? WHERE id = ?`,
      process.pid,
      token,
      Date.now(),
      crawlId,
    );
    return token;
  });
}

function updateClaim(db: Database, token: string, assignments: string): void {
  try {
    db.run(`UPDATE crawls SET ${assignments} WHERE owner_token = ?`, token);
  } catch {
    // The disk is full. The claim lapses with the heartbeat, or with this process.
  }
}

export function keepClaim(db: Database, token: string): void {
  updateClaim(db, token, 'heartbeat_at = unixepoch() * 1000');
}

export function dropClaim(db: Database, token: string): void {
  tokensHeldHere.delete(token);
  updateClaim(db, token, 'owner_pid = NULL, owner_token = NULL');
}

export class ClaimLostError extends UserError {
  constructor() {
    super('the crawl was deleted, or another process has taken it over');
  }
}
