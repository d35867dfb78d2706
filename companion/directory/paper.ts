import { paperAnswers, paperPageOf } from '../../core/directory/paper/paper-method.ts';
import type { PaperAnswer, PaperPage, PaperSettings } from '../../core/directory/paper/paper-method.ts';
import { paperWords, type Profile } from '../../core/profiles/profiles.ts';
import { siteOf } from '../../core/sites/site.ts';
import { PAPER_PREFIX, type Establishment } from '../../core/protocol/establishment.ts';
import type { Page } from '../../core/protocol/page.ts';
import { remember } from '../../core/remember.ts';
import type { Database } from '../store/database.ts';
import { redirectFrom } from './intake.ts';
import { storeRegion, type Region } from './regions.ts';

export interface PaperRun {
  region: Region;
  profile: Profile;
  listThreshold?: number;
  titleWords?: string[];
}

const PUBLISHED_LIST_THRESHOLD = 5;

const MOST_HOPS = 5;

/**
 * Runs the published extraction. Its answers stand in for the region's entries in listings until the region is
 * collected again. They are kept apart from the evidence, so they never decide a verdict.
 */
export function applyPaperMethod(db: Database, pages: Iterable<Page>, run: PaperRun): Establishment[] {
  const { region, profile, listThreshold = PUBLISHED_LIST_THRESHOLD } = run;
  const { search, title } = paperWords(profile, region.country ?? '');
  const titleWords = run.titleWords ?? title;
  const settings: PaperSettings = {
    ...region,
    listThreshold,
    titleWords,
    lodgingWords: [...search, ...titleWords],
  };
  const kept: PaperPage[] = [];
  for (const page of pages) {
    const read = paperPageOf(page, settings);
    if (read) kept.push(read);
  }
  const follow = remember((start) => {
    let key = start;
    for (let hop = 0; hop < MOST_HOPS; hop++) key = redirectFrom(db, key)?.to_key ?? key;
    return key;
  });
  const answers = paperAnswers(kept, settings, follow).map((answer) => asEstablishment(answer, region));
  storeRegion(db, region, answers);
  return answers;
}

function asEstablishment({ phone, official, linkedFrom }: PaperAnswer, region: Region): Establishment {
  const { url, title } = official;
  return {
    id: PAPER_PREFIX + phone.slice(1),
    profile: region.profile,
    name: title || null,
    aliases: [],
    phones: [phone],
    address: null,
    country: region.country,
    position: null,
    officialUrl: url,
    confirmed: false,
    checkedAt: new Date().toISOString(),
    evidence: [
      {
        source: 'web',
        reason: { code: 'paper-method', values: { count: linkedFrom.length } },
        from: null,
        to: url,
      },
    ],
    candidates: [{ site: siteOf(url), url, role: 'official', linkedFrom }],
    changes: [],
    keys: [],
  };
}
