import { createLocalVisitor } from '../crawl/visits/local-visitor.ts';
import type { OpenVisitor } from '../crawl/visits/visit.ts';

/** The queue's workers for a crawl that names a queue, and this process for any other. */
export const chooseVisitor: OpenVisitor = async ({ id, createdAt, settings }, setup, options) => {
  if (settings.queue === null) return createLocalVisitor(setup, options);
  const { QueueVisitor } = await import('./queue-visitor.ts');
  return QueueVisitor.open(settings.queue, `${id}-${createdAt}`, setup, options.onNotice ?? (() => {}));
};
