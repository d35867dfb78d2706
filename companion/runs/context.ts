import type { Database } from '../store/database.ts';
import type { Runner } from './runner.ts';

/** What the running companion lends to its routes and its schedule. */
export interface CompanionContext {
  home: string;
  db: Database;
  log(message: string): void;
  runner: Runner;
}
