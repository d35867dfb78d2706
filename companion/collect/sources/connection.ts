import type { Connection, Politeness } from '../../../core/sources/client/client.ts';
import { serviceFetch } from '../../net/service-fetch.ts';
import type { Database } from '../../store/database.ts';
import { readSettings } from '../../store/meta.ts';

export interface ServiceConnection extends Connection {
  /** Whether the service is on a private address, and so may lead to others. */
  isPrivate(): boolean;
}

/** The companion's transport and cache, for the service at `address`. */
export function connectTo(db: Database, address: string, politeness: Politeness): ServiceConnection {
  let isPrivate = false;
  return {
    ...politeness,
    isPrivate: () => isPrivate,
    lacksContact: () => !readSettings(db).contact,
    async fetch(url, options) {
      // The user gave the service's address, but not those of the files that its catalogue names.
      const isOwn = new URL(url).origin === new URL(address).origin;
      const { contact } = readSettings(db);
      const answer = await serviceFetch(url, options, { contact, allowPrivate: isOwn || isPrivate });
      if (isOwn) isPrivate = answer.isPrivate;
      return answer;
    },
    cache: {
      async get(key) {
        const sql = 'SELECT text, is_private FROM source_cache WHERE key = ? AND kept_until > ?';
        const row = db.get<{ text: string; is_private: number }>(sql, key, Date.now());
        if (row) isPrivate = Boolean(row.is_private);
        return row?.text;
      },
      async set(key, text, keepMs) {
        db.run('DELETE FROM source_cache WHERE kept_until <= ?', Date.now());
        db.run('REPLACE INTO source_cache VALUES (?, ?, ?, ?)', key, Date.now() + keepMs, isPrivate, text);
      },
    },
  };
}
