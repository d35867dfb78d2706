import type { SourceCache } from '../../core/sources/client/client.ts';
import { database, write } from './database.ts';

/** Keeps files' footers and rate limits. A destination is its own cache, and a refresh must ask again. */
export const sourceCache: SourceCache = {
  async get(key) {
    const held = await (await database()).get('sourceCache', key);
    return held && held.until > Date.now() ? held.text : undefined;
  },
  async set(key, text, keepMs) {
    if (key.startsWith('answer ')) return;
    await write(async (tx) => {
      const store = tx.objectStore('sourceCache');
      const expired = await store.index('until').getAllKeys(IDBKeyRange.upperBound(Date.now()));
      await Promise.all(expired.map((each) => store.delete(each)));
      await store.put({ text, until: Date.now() + keepMs }, key);
    });
  },
};
