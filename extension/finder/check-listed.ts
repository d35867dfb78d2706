import type { Visit } from '../../core/directory/in-memory.ts';
import { groupBy } from '../../core/lists.ts';
import { knownHostKind } from '../../core/sites/known-hosts.ts';
import { isFrontPage } from '../../core/sites/own-address.ts';
import { pathsOf, siteOf } from '../../core/sites/site.ts';
import { siteOfHome } from '../../core/identity/keys.ts';
import type { Fetch } from '../../core/sources/client/exchange.ts';
import { database } from '../store/database.ts';
import { partsOf } from '../store/parts.ts';
import { follow } from './follow.ts';
import { keepVisits, linksOf } from './kept-records.ts';

export interface Followed {
  url: string;
  outcome: 'here' | 'elsewhere' | 'dead' | 'unreachable' | 'private';
}

const MOST_FOLLOWED = 3;

/** Follows the addresses that are listed for an entry, and adds what they show to its evidence. */
export async function checkListed(entryId: string, pageUrl: string, fetch: Fetch): Promise<Followed[]> {
  const row = await (await database()).get('directory', entryId);
  if (!row) return [];
  const { country, candidates } = row.establishment;
  const parts = partsOf(row);
  const kept = parts.flatMap((part) => part.kept ?? []);
  const givers = groupBy(kept, ({ record }) => linksOf(record));
  const listed = [
    ...candidates
      .filter(({ role, unread }) => role === 'official' && unread && kept.length === 0)
      .map(({ url }) => url),
    ...[...givers.keys()].filter((url) => [null, 'chain'].includes(knownHostKind(url))),
  ];
  const results = await Promise.all(
    listed.slice(0, MOST_FOLLOWED).map(async (url) => {
      const mayBePrivate = givers.get(url)?.some(({ fromPrivateSource }) => fromPrivateSource) ?? false;
      const visit = await follow(url, { fetch, mayBePrivate, country });
      return { url, visit, outcome: typeof visit === 'string' ? visit : outcomeOf(visit, pageUrl) };
    }),
  );
  const visits = results.flatMap(({ visit, outcome }) =>
    typeof visit === 'string' || outcome === 'unreachable' ? [] : { ...visit, at: Date.now() },
  );
  const [destination] = kept.flatMap(({ destinations }) => destinations);
  const ids = parts.map(({ establishment }) => establishment.id);
  if (destination && visits.length > 0) await keepVisits(destination, ids, visits);
  // Two maps may spell one address in two ways.
  const bySite = groupBy(results, ({ url, outcome }) => [`${siteOf(url)} ${outcome}`]);
  return [...bySite.values()].flatMap(([first]) => (first ? { url: first.url, outcome: first.outcome } : []));
}

/** A redirect to a page that cannot be read may be a network's login, unless it is the site that the user sees. */
function outcomeOf({ reached, page }: Visit, pageUrl: string): Followed['outcome'] {
  if (page?.gone) return 'dead';
  if (
    pathsOf(pageUrl).includes(siteOfHome(reached)) ||
    (siteOf(reached) === siteOf(pageUrl) && isFrontPage(reached))
  )
    return 'here';
  return page ? 'elsewhere' : 'unreachable';
}
