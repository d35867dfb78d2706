import * as v from 'valibot';
import { UserError } from '../../core/errors.ts';
import { collectProblem } from '../../core/messages/english.ts';
import type { Profile } from '../../core/profiles/profiles.ts';
import type { CrawlProblem, RenderMode } from '../../core/protocol/crawl.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { ProfileSchema } from '../../core/protocol/profile.ts';
import { domainOf } from '../../core/sites/site.ts';
import { storedPage } from '../pages/read.ts';
import { readEstablishment } from '../directory/queries.ts';
import { refreshDirectoryGently } from '../directory/refresh.ts';
import { isPrivateHostname } from '../../core/sites/private-address.ts';
import { loadProfile, profileNames } from '../models/load-profiles.ts';
import type { Database } from '../store/database.ts';
import { temporaryCrawl } from './common/temporary-crawl.ts';
import { sitesOf } from './recheck-choice.ts';
import { noteResult, noteTried } from './recheck-log.ts';
import { noteStranded, strandedSites } from './recheck-repair.ts';

export interface RecheckOptions {
  signal?: AbortSignal;
  delayMs?: number;
  render?: RenderMode;
  /** Called with the number of sites that have been dealt with. */
  onProgress?(checked: number): void;
}

export interface Outcome {
  before: Establishment;
  /** Null when the entry has been merged into another, or is no more. */
  after: Establishment | null;
  hasChanged: boolean;
  /** Why its site could not be checked. */
  problem: string | null;
}

interface Group {
  entries: Establishment[];
  strays: string[];
  profile: string;
  /** Null when an import named a profile that this machine lacks. */
  words: Profile | null;
}

const NO_WORDS = v.parse(ProfileSchema, { name: 'none', words: {} });

/** What looks like a site's fault may be this machine's network's, so a few other sites are asked too. */
const WITNESSES = 3;

/** Asks each entry's site again. The crawl's requests are conditional, and it tells the directory what has gone. */
export async function recheck(
  db: Database,
  entries: Establishment[],
  options: RecheckOptions = {},
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const stranded = strandedSites(db);
  for (const profile of new Set([...entries, ...stranded].map((each) => each.profile))) {
    const words = profileNamed(db, profile);
    const all = entries.filter((entry) => entry.profile === profile);
    // Read again without its profile's words, a site would no longer hold an entry that no export holds.
    const left = words ? [] : all.filter((entry) => !isImported(entry));
    const group = words ? all : all.filter(isImported);
    outcomes.push(...left.map((entry) => leftAlone(db, entry)));
    const onProgress = (checked: number): void =>
      options.onProgress?.(outcomes.length + Math.min(checked, group.length));
    const strays = stranded.filter((site) => site.profile === profile).map(({ url }) => url);
    if (!words && group.length === 0) continue;
    const problems = await visit(
      db,
      { entries: group, strays: words ? strays : [], profile, words },
      { ...options, onProgress },
    );
    await refreshDirectoryGently(db);
    if (options.signal?.aborted) break;
    outcomes.push(...group.map((entry) => outcomeOf(db, entry, problems)));
  }
  return outcomes;
}

/** Returns why each address could not be checked, if it could not. */
async function visit(
  db: Database,
  { entries, strays, profile, words }: Group,
  { signal, delayMs, render, onProgress }: RecheckOptions,
): Promise<Map<string, CrawlProblem>> {
  const asked = new Set([...entries.flatMap(sitesOf), ...strays]);
  const urls = [...asked, ...(words ? witnesses(db, profile, asked) : [])];
  // Only an address that has been fetched before was given by the user, or reached from one that was.
  const typed = new Set(entries.map(({ correction }) => correction?.officialUrl));
  const seeds = urls.map((url) => ({
    url,
    allowPrivate:
      isPrivateHostname(new URL(url).hostname) && (typed.has(url) || Boolean(storedPage(db, url))),
  }));
  db.transaction(() => entries.forEach(({ id }) => noteTried(db, id)));
  const result = await temporaryCrawl(db, seeds, {
    settings: { profile, delayMs, render, country: entries.find(({ country }) => country)?.country },
    // Without words, it still shows whether a site has gone.
    profile: words ?? { ...NO_WORDS, name: profile },
    signal,
    steer: () => [],
    onProgress: ({ waiting }) => onProgress?.(Math.max(0, urls.length - waiting)),
  });
  if (!result || signal?.aborted) return new Map();
  if (result.crawl.state === 'paused')
    throw new UserError(
      collectProblem('recheckStopped', { cause: result.crawl.message ?? collectProblem('paused') }),
    );

  // A 404 is a finding, and the crawl has told the directory of it.
  const problems = result.problems.filter(({ cause }) => cause !== 'not-found');
  const problemAt = new Map(problems.map((problem) => [problem.url, problem]));
  const isAnyRead = problems.length < urls.length;
  db.transaction(() => {
    for (const entry of entries) noteResult(db, entry, problemAt.get(sitesOf(entry)[0] ?? ''), isAnyRead);
    for (const url of isAnyRead ? strays : []) noteStranded(db, url, !problemAt.has(url));
  });
  if (isAnyRead || !suggestsNetwork(problems)) return problemAt;
  throw new UserError(collectProblem('recheckOffline', { cause: problems[0]?.detail }));
}

/** A site that turns Noren away was reached, and so was a lone one behind a wall. */
function suggestsNetwork(problems: CrawlProblem[]): boolean {
  const isLone = new Set(problems.map(({ url }) => domainOf(url))).size === 1;
  return !problems.some(
    ({ cause }) => cause === 'robots' || (isLone && (cause === 'unreadable' || cause === 'refused')),
  );
}

/** A profile that was given as a file is known only to the crawls that used it. */
function profileNamed(db: Database, name: string): Profile | null {
  if (profileNames().includes(name)) return loadProfile(name);
  const sql = "SELECT profile FROM crawl_focus WHERE profile ->> 'name' = ? ORDER BY crawl_id DESC";
  const used = db.get<{ profile: string }>(sql, name);
  return used ? (JSON.parse(used.profile) as Profile) : null;
}

const isImported = ({ evidence }: Establishment): boolean =>
  evidence.some(({ source, dataset }) => source === 'import' && !dataset);

function leftAlone(db: Database, entry: Establishment): Outcome {
  noteTried(db, entry.id);
  return {
    before: entry,
    after: entry,
    hasChanged: false,
    problem: `there is no profile "${entry.profile}"`,
  };
}

/** Other entries' sites, those that were read most lately first. */
function witnesses(db: Database, profile: string, asked: Set<string>): string[] {
  const others = db.all<{ url: string }>(
    `SELECT DISTINCT body ->> 'officialUrl' AS url FROM establishments
     WHERE profile = ? AND NOT hidden AND url IS NOT NULL
       AND id NOT IN (SELECT id FROM entry_checks WHERE failing_since IS NOT NULL)
     ORDER BY body ->> 'confirmed' DESC, body ->> 'checkedAt' DESC LIMIT ?`,
    profile,
    asked.size + WITNESSES,
  );
  return others
    .map(({ url }) => url)
    .filter((url) => !asked.has(url))
    .slice(0, WITNESSES);
}

function outcomeOf(db: Database, before: Establishment, problems: Map<string, CrawlProblem>): Outcome {
  const after = readEstablishment(db, before.id);
  const hasChanged =
    after?.officialUrl !== before.officialUrl ||
    after.confirmed !== before.confirmed ||
    after.changes[0]?.at !== before.changes[0]?.at;
  return { before, after, hasChanged, problem: problems.get(before.officialUrl ?? '')?.detail ?? null };
}
