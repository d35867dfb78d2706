import { messageOf } from '../../core/errors.ts';
import { interruptedCollections } from '../collect/records.ts';
import { interruptedCrawls } from '../crawl/schedule.ts';
import { defineJob } from '../runs/job.ts';
import type { RunName } from '../runs/lease.ts';
import type { RunKind } from '../runs/runner.ts';

export const runKinds: Record<RunName, RunKind> = {
  crawl: {
    job: defineJob('crawl', async ({ id }, { db, stopSignal, onNotice }) => {
      const options = { signal: stopSignal(), onNotice };
      const { runCrawl } = await import('../crawl/run.ts');
      const { chooseVisitor } = await import('../queue/choose-visitor.ts');
      const { state, pages, message } = await runCrawl(db, id, chooseVisitor, options);
      return `${state} with ${pages} pages${message ? `: ${message}` : ''}`;
    }),
    interrupted: interruptedCrawls,
    onJobFailed(db, id, error) {
      const sql = "UPDATE crawls SET state = 'paused', message = ? WHERE id = ? AND owner_token IS NULL";
      db.run(sql, messageOf(error), id);
    },
  },
  collection: {
    job: defineJob('collect', async ({ id }, { db, stopSignal, onNotice }) => {
      const options = { signal: stopSignal(), onNotice };
      const { state, message } = await (await import('../collect/run.ts')).runCollection(db, id, options);
      return message ? `${state}: ${message}` : state;
    }),
    interrupted: interruptedCollections,
  },
};
