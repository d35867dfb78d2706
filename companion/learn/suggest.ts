import { loadClassifier } from '../../core/learn/classifier.ts';
import { siteOf } from '../../core/sites/site.ts';
import { urlKey } from '../../core/page/url.ts';
import { pageWithZones } from '../../core/page/with-zones.ts';
import type { Prediction } from '../../core/protocol/model.ts';
import type { Suggestion } from '../../core/protocol/routes/models.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { storedPage } from '../pages/read.ts';
import type { Database } from '../store/database.ts';
import { fitIfStale } from '../models/fit.ts';
import { readModel } from '../models/models.ts';
import type { Report } from '../runs/job.ts';

/** A sample of the newest pages is looked at, so that the answer takes seconds however many are stored. */
const NEWEST = 20_000;
const MOST_LOOKED_AT = 1000;
/** Each further page of one site is worth this share of the one before. */
const SAME_SITE = 0.7;

/** The crawled, unlabelled pages from whose labels the model would learn most. */
export async function suggestPages(
  db: Database,
  model: string,
  limit: number,
  report: Report,
): Promise<Suggestion[]> {
  await fitIfStale(db, model, report);
  const snapshot = readModel(db, model);
  const classifier = loadClassifier(snapshot);
  const candidates: Suggestion[] = [];
  for (const url of unlabelledUrls(db, model)) {
    const html = storedPage(db, url)?.html();
    const page = await pageWithZones(html ?? '', url, snapshot.selectors);
    if (page.lines.length > 0)
      candidates.push({ url, title: page.title, prediction: await classifier.predict(page) });
    report(`Looking at crawled pages: ${candidates.length}`);
  }
  const discounts = new Map<string, number>();
  return candidates
    .sort((a, b) => doubtOf(b.prediction) - doubtOf(a.prediction))
    .map((suggestion) => {
      const site = siteOf(suggestion.url);
      const discount = discounts.get(site) ?? 1;
      discounts.set(site, discount * SAME_SITE);
      return { suggestion, worth: doubtOf(suggestion.prediction) * discount };
    })
    .sort((a, b) => b.worth - a.worth)
    .slice(0, limit)
    .map(({ suggestion }) => suggestion);
}

/** One page of each set of copies. */
function unlabelledUrls(db: Database, model: string): string[] {
  const keys = db.all<{ key: string }>(
    'SELECT page_key AS key FROM labels WHERE model = ? AND removed = 0',
    model,
  );
  const labelled = new Set(keys.map(({ key }) => key));
  const pages = db.all<{ url: string; content: string }>(
    `SELECT url, coalesce(fingerprint, url) AS content FROM pages ORDER BY id DESC LIMIT ${NEWEST}`,
  );
  const byContent = new Map(pages.map(({ url, content }) => [content, url]));
  for (const { url, content } of pages) if (labelled.has(urlKey(url))) byContent.delete(content);
  return shuffled([...byContent.values()], seededRandom(1)).slice(0, MOST_LOOKED_AT);
}

/** Greatest where the two best classes are level. A page unlike any class seldom teaches much. */
function doubtOf({ score, scores, unlike, className }: Prediction): number {
  if (className === 'unsure' && unlike) return 1;
  const lead = Math.abs(score - (scores[1]?.score ?? 1 - score));
  return (1 - lead) * (unlike ? 0.6 : 1);
}
