import { UserError } from '../../../core/errors.ts';
import { crawlProblem } from '../../../core/messages/english.ts';
import { createFocus, type Focus, type FocusState } from '../../../core/focus/focus.ts';
import type { FocusPlan } from '../../../core/focus/plan.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import type { Crawl, CrawlSettings } from '../../../core/protocol/crawl.ts';
import { readLodgingModel } from '../../models/models.ts';
import { freshModel } from '../../models/refit.ts';
import type { Database } from '../../store/database.ts';
import type { AnalysisSetup } from '../visits/analysis.ts';

async function topicOf(
  db: Database,
  { model, focus, learn }: CrawlSettings,
): Promise<AnalysisSetup['topic']> {
  if (model === null) return null;
  const snapshot = await freshModel(db, model);
  return { model: snapshot, focus, learn: learn || snapshot.settings.selfTeach };
}

function readFocusRow(db: Database, id: number): { profile: string; plan: string; state: string | null } {
  const row = db.get<ReturnType<typeof readFocusRow>>(
    'SELECT profile, plan, state FROM crawl_focus WHERE crawl_id = ?',
    id,
  );
  if (!row) throw new UserError(crawlProblem('unknownCrawl', { id }));
  return row;
}

/** The models as they are now, and the profile as it was when the crawl was made. */
export async function loadAnalysisSetup(
  db: Database,
  { id, settings }: Crawl,
  isSteered: boolean,
): Promise<AnalysisSetup> {
  return {
    profile: JSON.parse(readFocusRow(db, id).profile) as Profile,
    country: settings.country,
    lodgingModel: readLodgingModel(db),
    topic: await topicOf(db, settings),
    linkDetail: isSteered ? 'whole' : settings.strategy === 'breadth-first' ? 'none' : 'clues',
  };
}

export function loadFocus(db: Database, { id, settings }: Crawl): Focus {
  const { plan, state } = readFocusRow(db, id);
  const saved = state === null ? undefined : (JSON.parse(state) as FocusState);
  return createFocus(settings.strategy, JSON.parse(plan) as FocusPlan, saved);
}

export function saveFocus({ db, crawl, focus }: { db: Database; crawl: Crawl; focus: Focus }): void {
  db.run('UPDATE crawl_focus SET state = ? WHERE crawl_id = ?', JSON.stringify(focus.state()), crawl.id);
}
