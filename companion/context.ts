import type { Tasks } from './daemon/tasks.ts';
import type { Database } from './store/database.ts';

/** What the running companion lends to its routes and scheduled jobs. */
export interface CompanionContext {
  home: string;
  db: Database;
  log(message: string): void;
  /**
   * Starts long work that outlives the request, unless a task of that name is running. A failure is logged.
   * The signal fires when the companion stops: leave the work resumable and return.
   */
  runTask(name: string, work: (signal: AbortSignal) => Promise<unknown>): void;
  hasTask(name: string): boolean;
}

/** The companion's view of itself, for the server and the routes that manage it. */
export interface Daemon extends CompanionContext {
  tasks: Tasks;
  /** The command line's token. It is new at each start, and only the folder's owner can read it. */
  ownToken: string;
  stop(): void;
}
