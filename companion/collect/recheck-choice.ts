import { UserError } from '../../core/errors.ts';
import { distinct } from '../../core/lists.ts';
import { collectProblem } from '../../core/messages/english.ts';
import { ownUrlsOf } from '../../core/verdict/own-sites.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { listEstablishments, readEstablishment } from '../directory/queries.ts';
import type { Database } from '../store/database.ts';
import { type RouteRequest } from '../../core/protocol/routes/api.ts';

export type RecheckChoice = RouteRequest<'collections/recheck'>;

/** The official site first. One that has gone is asked too, since it may be back. */
export function sitesOf(entry: Establishment): string[] {
  const gone = entry.candidates.filter(({ role }) => role === 'gone').map(({ url }) => url);
  return distinct([...ownUrlsOf(entry), ...gone]);
}

export function entriesToRecheck(db: Database, { ids, region }: RecheckChoice): Establishment[] {
  const entries =
    ids?.map((id) => readEstablishment(db, id) ?? noSuchEntry(id)) ?? listEstablishments(db, { region });
  // The published method's answers are listed, but are no entries.
  return entries.filter((entry) => sitesOf(entry).length > 0 && readEstablishment(db, entry.id));
}

function noSuchEntry(id: string): never {
  throw new UserError(collectProblem('unknownEntry', { id }));
}
