import type { Crawl } from '../../core/protocol/crawl.ts';
import type { AnalysisSetup } from './visits/analysis.ts';
import { createLocalVisitor } from './visits/local-visitor.ts';
import type { Visitor } from './visits/visit.ts';

export async function chooseVisitor(
  { id, createdAt, settings }: Crawl,
  setup: AnalysisSetup,
  onNotice: (text: string) => void = () => {},
): Promise<Visitor> {
  if (settings.queue === null) return createLocalVisitor(setup);
  const { QueueVisitor } = await import('../queue/queue-visitor.ts');
  return QueueVisitor.open(settings.queue, `${id}-${createdAt}`, setup, onNotice);
}
