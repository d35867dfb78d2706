import type { Database } from './database.ts';
import { storeIdOf } from './meta.ts';

/** For what the companion keeps in memory about its data: it starts afresh after an erase or a restore. */
export function perStore<Value>(make: () => Value): (db: Database) => Value {
  let held: { storeId: string; value: Value } | undefined;
  return (db) => {
    const storeId = storeIdOf(db);
    if (held?.storeId !== storeId) held = { storeId, value: make() };
    return held.value;
  };
}
