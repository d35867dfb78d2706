import type { Collection } from '../../core/protocol/collection.ts';
import type { Crawl } from '../../core/protocol/crawl.ts';
import { listCollections } from '../collect/records.ts';
import { listCrawls } from '../crawl/records.ts';
import { countEstablishments } from '../directory/queries.ts';
import type { Database } from '../store/database.ts';
import { pairedBrowsers } from '../store/pairings.ts';
import { storedBytes } from '../store/size.ts';
import { callCompanion, findCompanion } from './client.ts';

export interface Overview {
  home: string;
  running: boolean;
  port: number | null;
  pid: number | null;
  tasks: string[];
  browsers: string[];
  storedBytes: number;
  pages: number;
  establishments: number;
  labels: number;
  /** Those that are not over. */
  crawls: Crawl[];
  collections: Collection[];
}

const UNFINISHED = ['running', 'interrupted', 'paused'];

export async function overviewOf(db: Database, home: string): Promise<Overview> {
  const companion = findCompanion(home);
  return {
    home,
    running: companion !== null,
    port: companion?.port ?? null,
    pid: companion?.pid ?? null,
    tasks: companion ? (await callCompanion(home, 'status', {})).tasks : [],
    browsers: pairedBrowsers(db),
    storedBytes: storedBytes(db),
    pages: db.count('pages'),
    establishments: countEstablishments(db),
    labels: db.count('labels WHERE NOT removed'),
    crawls: listCrawls(db).filter(({ state, steered }) => !steered && UNFINISHED.includes(state)),
    collections: listCollections(db).filter(({ state }) => UNFINISHED.includes(state)),
  };
}
