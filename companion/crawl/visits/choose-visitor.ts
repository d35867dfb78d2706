import { UserError } from '../../../core/errors.ts';
import type { Crawl } from '../../../core/protocol/crawl.ts';
import type { AnalysisSetup } from './analysis.ts';
import { createLocalVisitor } from './local-visitor.ts';
import type { Visitor } from './visit.ts';

export async function chooseVisitor(crawl: Crawl, setup: AnalysisSetup): Promise<Visitor> {
  if (crawl.settings.queue !== null) throw new UserError('this build of Noren cannot use a queue');
  return createLocalVisitor(setup);
}
