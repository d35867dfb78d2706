import { UserError } from '../../core/errors.ts';
import { plainName } from '../../core/identity/likeness.ts';
import { present } from '../../core/lists.ts';
import { byName, searchRows } from '../../core/directory/query/search.ts';
import { placedRowOf, type PlacedRow } from '../../core/directory/query/region.ts';
import { isPaperAnswer, type Establishment } from '../../core/protocol/establishment.ts';
import type { DirectoryFilter } from '../../core/protocol/routes/directory.ts';
import type { Delta } from '../../core/protocol/routes/sync.ts';
import type { Database } from '../store/database.ts';
import { findEstablishments, readEstablishment } from './establishments.ts';
import { jsonRows } from './json-rows.ts';
import { regionView, storedRegions } from './regions.ts';

export { findEstablishments, readEstablishment };

export interface DirectoryQuery extends DirectoryFilter {
  offset?: number;
  limit?: number;
}

/** The entries that pass the filter, by name. */
export function listEstablishments(db: Database, query: DirectoryQuery = {}): Establishment[] {
  return searchEstablishments(db, query).establishments;
}

/** Of the default list. `status` asks for it, so it reads no rows while there can be no strays. */
export function countEstablishments(db: Database): number {
  if (db.count('regions') === 0) return db.count('establishments WHERE summary IS NOT NULL AND NOT hidden');
  const { shown, paperAnswers } = regionView(db, storedRows(db), undefined);
  return shown.filter(({ statuses }) => !statuses.includes('hidden')).length + paperAnswers.length;
}

export function searchEstablishments(
  db: Database,
  { offset = 0, limit = Infinity, ...filter }: DirectoryQuery,
): { total: number; establishments: Establishment[] } {
  const { shown, paperAnswers } = regionView(db, storedRows(db), filter.region);
  const answerOf = new Map(paperAnswers.map((answer) => [answer.id, answer]));
  const found = searchRows([...shown, ...paperAnswers.map(placedRowOf)], filter).rows.sort(byName);
  const page = found.slice(offset, offset + limit);
  return {
    total: found.length,
    establishments: present(page.map(({ id }) => answerOf.get(id) ?? readEstablishment(db, id))),
  };
}

const storedRows = (db: Database): (PlacedRow & { foundAt: number })[] =>
  jsonRows(
    db,
    "SELECT json_set(summary, '$.foundAt', found_at) AS json FROM establishments WHERE summary IS NOT NULL",
  );

/** Whatever a list may show under this id. */
export const readListed = (db: Database, id: string): Establishment | null =>
  isPaperAnswer(id)
    ? (storedRegions(db)
        .flatMap(({ paperAnswers }) => paperAnswers ?? [])
        .findLast((answer) => answer.id === id) ?? null)
    : readEstablishment(db, id);

/** The one entry that a user means by an id, a name, a phone or a site, hidden or not. */
export function findOneEstablishment(db: Database, query: string): Establishment {
  const byId = readEstablishment(db, query);
  if (byId) return byId;
  const filters: DirectoryFilter[] = [
    { query, region: 'all' },
    { query, region: 'all', status: 'hidden' },
  ];
  const found =
    query.trim() === '' ? [] : filters.flatMap((filter) => listEstablishments(db, { ...filter, limit: 200 }));
  const exact = found.filter(({ name }) => plainName(name ?? '') === plainName(query));
  const [first, ...others] = exact.length > 0 ? exact : found;
  if (!first) throw new UserError(`No entry of the directory matches "${query}".`);
  if (others.length === 0) return first;
  const choices = [first, ...others].slice(0, 5).map(({ id, name }) => `${id} (${name})`);
  throw new UserError(`Several entries match "${query}". Give an id, such as ${choices.join(', ')}.`);
}

/** What browsers sync. A removed or hidden entry comes as null. */
export function directoryChanges(
  db: Database,
  sinceRevision: number,
  limit: number,
): { revision: number; id: string; establishment: Establishment | null }[] {
  return jsonRows(
    db,
    `SELECT json_object('revision', revision, 'id', id, 'establishment', json(iif(hidden, NULL, body))) AS json
     FROM establishments WHERE revision > ? ORDER BY revision LIMIT ?`,
    sinceRevision,
    limit,
  );
}

/** With this, a browser lists its copy as `listEstablishments` does. */
export function directoryListing(db: Database): NonNullable<Delta['listing']> {
  const hidden = jsonRows<Establishment>(
    db,
    'SELECT body AS json FROM establishments WHERE hidden AND body IS NOT NULL',
  );
  const rows = storedRegions(db).length > 0 ? storedRows(db) : [];
  const { shown, paperAnswers } = regionView(db, rows, undefined);
  const listed = new Set(shown);
  return {
    unlisted: rows.filter((row) => !listed.has(row)).map(({ id }) => id),
    listedOnly: [...hidden, ...paperAnswers],
  };
}
