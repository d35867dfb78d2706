import { UserError } from '../../core/errors.ts';
import type { Profile } from '../../core/profiles/profiles.ts';
import type { CrawlProblem } from '../../core/protocol/crawl.ts';
import type { Establishment } from '../../core/protocol/establishment.ts';
import { storedPage } from '../pages/read.ts';
import { markChecked, markGone } from '../directory/intake.ts';
import { listEstablishments, readEstablishment } from '../directory/queries.ts';
import { refreshDirectoryGently } from '../directory/refresh.ts';
import { isPrivateHostname } from '../net/addresses.ts';
import { loadProfile, profileNames } from '../models/load-profiles.ts';
import type { Database } from '../store/database.ts';
import { temporaryCrawl } from './common/temporary-crawl.ts';
import { sitesOf } from './recheck-choice.ts';

export interface RecheckOptions {
  signal?: AbortSignal;
  delayMs?: number;
  /** Called with the number of sites that have been dealt with. */
  onProgress?(checked: number): void;
}

export interface Outcome {
  before: Establishment;
  /** Null when the entry has been merged into another, or is no more. */
  after: Establishment | null;
  hasChanged: boolean;
  /** Why its site gave no page. */
  problem: string | null;
}

/** A server error or a time-out may pass, so it has to last this long before the site counts as dead. */
const GRACE_MS = 7 * 24 * 3_600_000;
const PASSING_FAULTS = new Set([
  'waiting',
  'server-error',
  'timeout',
  'connection-lost',
  'tls',
  'redirect-loop',
]);
/** If one site is silent, the fault may be this machine's network, so a few others are asked beside it. */
const WITNESSES = 3;

/** Asks each entry's site again. The crawl's requests are conditional, and it tells the directory what has gone. */
export async function recheck(
  db: Database,
  entries: Establishment[],
  options: RecheckOptions = {},
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const profile of new Set(entries.map((entry) => entry.profile))) {
    const group = entries.filter((entry) => entry.profile === profile);
    const onProgress = (checked: number): void =>
      options.onProgress?.(outcomes.length + Math.min(checked, group.length));
    const problems = await visit(db, group, profile, { ...options, onProgress });
    await refreshDirectoryGently(db);
    if (options.signal?.aborted) break;
    outcomes.push(...group.map((entry) => outcomeOf(db, entry, problems)));
  }
  return outcomes;
}

async function visit(
  db: Database,
  entries: Establishment[],
  profile: string,
  options: RecheckOptions,
): Promise<Map<string, CrawlProblem>> {
  const { signal, delayMs, onProgress } = options;
  const asked = new Set(entries.flatMap(sitesOf));
  const urls = new Set([...asked, ...(asked.size <= WITNESSES ? witnesses(db, profile, asked) : [])]);
  // Only an address that has been fetched before was given by the user, or reached from one that was.
  const seeds = [...urls].map((url) => ({
    url,
    allowPrivate: isPrivateHostname(new URL(url).hostname) && Boolean(storedPage(db, url)),
  }));
  const sql = 'INSERT INTO entry_checks VALUES (?1, ?2, NULL) ON CONFLICT DO UPDATE SET tried_at = ?2';
  db.transaction(() => entries.forEach(({ id }) => db.run(sql, id, Date.now())));
  const result = await temporaryCrawl(db, seeds, {
    settings: { profile, delayMs, country: entries.find(({ country }) => country)?.country },
    profile: profileNamed(db, profile),
    signal,
    steer: () => [],
    onProgress: ({ waiting }) => onProgress?.(Math.max(0, urls.size - waiting)),
  });
  if (!result || signal?.aborted) return new Map();
  const { crawl, problems } = result;
  if (crawl.state === 'paused')
    throw new UserError(`The recheck stopped early: ${crawl.message ?? 'it was paused'}.`);
  const problemAt = new Map(problems.map((problem) => [problem.url, problem]));
  const isFailing = (url: string): boolean => PASSING_FAULTS.has(problemAt.get(url)?.cause ?? '');
  const isNetworkUp = ![...urls].every(isFailing);
  db.transaction(() => {
    for (const entry of isNetworkUp ? entries : []) noteResult(db, entry, isFailing(entry.officialUrl ?? ''));
  });
  if (isNetworkUp) return problemAt;
  throw new UserError(
    `No site answered, so the network may be down, and nothing was changed (${problems[0]?.detail}).`,
  );
}

/** A profile that was given as a file is known only to the crawls that used it. */
function profileNamed(db: Database, name: string): Profile {
  const sql = "SELECT profile FROM crawl_focus WHERE profile ->> 'name' = ? ORDER BY crawl_id DESC";
  const used = profileNames().includes(name) ? undefined : db.get<{ profile: string }>(sql, name);
  return used ? (JSON.parse(used.profile) as Profile) : loadProfile(name);
}

function witnesses(db: Database, profile: string, asked: Set<string>): string[] {
  const others = listEstablishments(db, { profile, limit: 50 }).flatMap(
    ({ officialUrl }) => officialUrl ?? [],
  );
  return others.filter((url) => !asked.has(url)).slice(0, WITNESSES);
}

function noteResult(db: Database, { id, officialUrl }: Establishment, isFailing: boolean): void {
  const sql = `UPDATE entry_checks SET failing_since = iif(?, coalesce(failing_since, tried_at), NULL)
               WHERE id = ? RETURNING tried_at - failing_since`;
  const failingMs = db.value<number | null>(sql, isFailing, id) ?? 0;
  if (!isFailing) markChecked(db, id);
  else if (officialUrl && failingMs >= GRACE_MS) markGone(db, officialUrl, 'unreachable');
}

function outcomeOf(db: Database, before: Establishment, problems: Map<string, CrawlProblem>): Outcome {
  const after = readEstablishment(db, before.id);
  const hasChanged = after?.officialUrl !== before.officialUrl || after.confirmed !== before.confirmed;
  return { before, after, hasChanged, problem: problems.get(before.officialUrl ?? '')?.detail ?? null };
}
