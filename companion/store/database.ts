import Libsql from 'libsql';
import { isDiskFull } from '../failure.ts';

export type SqlValue = string | number | boolean | null | Uint8Array;

/**
 * A typed, statement-caching wrapper of libsql that hides its quirks. Two remain: a number binds as REAL, so
 * SQL that divides a parameter must CAST it; and `all` holds native memory until the event loop turns, so
 * a hot loop should use `get`.
 */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();
  #depth = 0;
  #hasWritten = false;

  constructor(file: string) {
    this.#connection = new Libsql(file);
    this.exec('PRAGMA busy_timeout = 30000');
  }

  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  run(sql: string, ...values: SqlValue[]): { changes: number; lastId: number } {
    this.#hasWritten = true;
    const result = this.#use(sql, (statement) => statement.run(bindable(values)));
    return { changes: result.changes, lastId: Number(result.lastInsertRowid) };
  }

  get<Row extends object>(sql: string, ...values: SqlValue[]): Row | undefined {
    const row = this.#use(sql, (statement) => statement.get(bindable(values)));
    if (row === undefined) return undefined;
    const { _metadata, ...columns } = row as Record<string, unknown>;
    return columns as Row;
  }

  all<Row extends object>(sql: string, ...values: SqlValue[]): Row[] {
    const rows = this.#use(sql, (statement) => statement.all(bindable(values))) as Record<string, unknown>[];
    for (const row of rows) {
      for (const column in row) {
        const value = row[column];
        if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
      }
    }
    return rows as Row[];
  }

  /** For a query of one column: the first row's value. */
  value<Value>(sql: string, ...values: SqlValue[]): Value | undefined {
    return Object.values<Value>(this.get<Record<string, Value>>(sql, ...values) ?? {})[0];
  }

  /** `rows` is what follows FROM, such as `labels WHERE model = ?`. */
  count(rows: string, ...values: SqlValue[]): number {
    return this.value<number>(`SELECT count(*) FROM ${rows}`, ...values) ?? 0;
  }

  /** Runs synchronous `work` all or nothing. Calls may nest. */
  transaction<Result>(work: () => Result): Result {
    const isOutermost = this.#depth === 0;
    // IMMEDIATE waits for other processes' writes; a deferred transaction would fail on meeting one.
    this.exec(isOutermost ? 'BEGIN IMMEDIATE' : 'SAVEPOINT nested');
    this.#depth += 1;
    this.#hasWritten = true;
    try {
      const result = work();
      this.exec(isOutermost ? 'COMMIT' : 'RELEASE nested');
      return result;
    } catch (error) {
      // SQLite has already rolled back after some errors, such as a full disk.
      if (this.#connection.inTransaction) {
        this.exec(isOutermost ? 'ROLLBACK' : 'ROLLBACK TO nested; RELEASE nested');
      }
      throw error;
    } finally {
      this.#depth -= 1;
    }
  }

  close(): void {
    if (this.#hasWritten) this.#checkpoint();
    this.#statements.clear();
    this.#connection.close();
  }

  /**
   * libsql closes the file only when its statements are collected, which a short command never sees.
   * Without this, the last writes would stay in the -wal file, and a copy of the database would lack them.
   */
  #checkpoint(): void {
    try {
      this.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    } catch (error) {
      // The writes are safe where they are.
      if (!isDiskFull(error)) throw error;
    }
  }

  #use<Result>(sql: string, work: (statement: Libsql.Statement) => Result): Result {
    const statement = this.#statements.get(sql) ?? this.#connection.prepare(sql);
    this.#statements.set(sql, statement);
    try {
      return work(statement);
    } catch (error) {
      // After a failed `get`, libsql repeats that error on every later use of the statement.
      this.#statements.delete(sql);
      throw error;
    }
  }
}

/** libsql aborts the process on a boolean, and cuts text at the first NUL. */
function bindable(values: SqlValue[]): SqlValue[] {
  return values.map((value) => {
    if (typeof value === 'boolean') return Number(value);
    return typeof value === 'string' && value.includes('\0') ? value.replaceAll('\0', '\uFFFD') : value;
  });
}
