import { fetchProblem } from '../../../core/messages/english.ts';
import { urlKey } from '../../../core/page/url.ts';
import type { Profile } from '../../../core/profiles/profiles.ts';
import type { Crawl, CrawlProblem, CrawlSettings } from '../../../core/protocol/crawl.ts';
import { deleteCrawl } from '../../crawl/control.ts';
import { createCrawl, type Seed } from '../../crawl/create.ts';
import { Frontier } from '../../crawl/frontier/frontier.ts';
import type { RunOptions } from '../../crawl/state/run-state.ts';
import { runCrawl } from '../../crawl/run.ts';
import { chooseVisitor } from '../../queue/choose-visitor.ts';
import type { Database } from '../../store/database.ts';

interface Options extends RunOptions {
  settings: Partial<CrawlSettings>;
  profile?: Profile;
  steer: NonNullable<RunOptions['steer']>;
}

/** Runs a crawl and then deletes it, so that only its pages stay and nothing is resumed. `problems` has the seeds that gave no page. */
export async function temporaryCrawl(
  db: Database,
  seeds: Seed[],
  { settings, profile, ...options }: Options,
): Promise<{ crawl: Crawl; problems: CrawlProblem[] } | null> {
  if (seeds.length === 0) return null;
  const id = createCrawl(db, settings, { seeds, profile, steered: true });
  try {
    const crawl = await runCrawl(db, id, chooseVisitor, options);
    const frontier = new Frontier(db, id);
    const problems = seeds.flatMap(({ url }) => {
      const { state = 'waiting', detail } = frontier.endOf(urlKey(url));
      return state === 'stored' ? [] : { url, cause: state, detail: detail ?? fetchProblem('notAnswering') };
    });
    return { crawl, problems };
  } finally {
    await deleteCrawl(db, id);
  }
}
