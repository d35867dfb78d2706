import { planForBusiness, planForTopic, type FocusPlan } from '../../core/focus/plan.ts';
import { profileWords, type Profile } from '../../core/profiles/profiles.ts';
import { parseWebUrl } from '../../core/page/url.ts';
import type { CrawlSettings } from '../../core/protocol/crawl.ts';
import { trainingTitles } from '../models/examples.ts';
import { loadProfile } from '../models/load-profiles.ts';
import type { Database } from '../store/database.ts';
import { entryFor } from './frontier/entries.ts';
import { FIRST, Frontier } from './frontier/frontier.ts';
import { completeSettings } from './settings.ts';
import { emptyCounts } from './state/counts.ts';

export interface Seed {
  url: string;
  /** Higher goes first. A seed with none goes before everything. */
  priority?: number;
  /** False for an address that the user did not give. */
  allowPrivate?: boolean;
  /** Fetches it anew if this crawl has already dealt with it. */
  again?: boolean;
}

interface CreateOptions {
  seeds?: Seed[];
  /** The caller passes `steer` to each run, so nobody else may resume the crawl. */
  steered?: boolean;
  /** In place of the one that `settings.profile` names. */
  profile?: Profile;
  requestId?: string;
}

function planFor(db: Database, { model, focus }: CrawlSettings, profile: Profile): FocusPlan {
  if (model !== null) return planForTopic(focus, trainingTitles(db, model));
  return planForBusiness(
    (['search', 'title', 'plural'] as const).flatMap((role) => profileWords(profile, role)),
  );
}

/** Returns the new crawl's id. It counts as interrupted until `runCrawl` takes it. */
export function createCrawl(
  db: Database,
  chosen: Partial<CrawlSettings>,
  options: CreateOptions = {},
): number {
  const settings = completeSettings(db, chosen);
  const { seeds = [], steered = false, profile = loadProfile(settings.profile), requestId = null } = options;
  const plan = planFor(db, settings, profile);
  return db.transaction(() => {
    const { lastId: id } = db.run(
      'INSERT INTO crawls (request_id, settings, steered, created_at, tally) VALUES (?, ?, ?, ?, ?)',
      requestId,
      JSON.stringify(settings),
      steered,
      Date.now(),
      JSON.stringify(emptyCounts()),
    );
    db.run(
      'INSERT INTO crawl_focus VALUES (?, ?, ?, NULL)',
      id,
      JSON.stringify(profile),
      JSON.stringify(plan),
    );
    addSeeds(db, id, seeds);
    return id;
  });
}

/** For a crawl that is not running. Returns how many of the seeds are newly waiting. */
export function addSeeds(db: Database, id: number, seeds: Seed[]): number {
  const frontier = new Frontier(db, id);
  return db.transaction(() => {
    const added = seeds.filter((seed) => addSeed(frontier, seed)).length;
    const sql =
      "UPDATE crawls SET tally = json_set(tally, '$.waiting', (tally ->> 'waiting') + CAST(? AS INTEGER)) WHERE id = ?";
    db.run(sql, added, id);
    return added;
  });
}

function addSeed(frontier: Frontier, { url, priority = FIRST, allowPrivate = true, again }: Seed): boolean {
  const address = parseWebUrl(url);
  if (!address) return false;
  const entry = entryFor(address, { depth: 0, priority, clues: null, allowPrivate });
  if (frontier.add([entry], true).size > 0) return true;
  frontier.raise(entry);
  if (!again || frontier.find(entry.key)?.state === 'waiting') return false;
  frontier.reopen(entry);
  return true;
}
