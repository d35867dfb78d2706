import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../core/errors.ts';
import type { ThreadMessage } from '../crawl/visits/analysis-thread.ts';
import { createReader, type AnalysisSetup, type ReceivedPage } from '../crawl/visits/analysis.ts';

const read = await createReader(workerData as AnalysisSetup);
const send = (message: ThreadMessage): void => parentPort?.postMessage(JSON.stringify(message));

async function answer(page: ReceivedPage): Promise<void> {
  try {
    send({ reading: await read(page) });
  } catch (error) {
    send({ error: messageOf(error) });
  }
}

// Answers carry no id, so they must leave in the order in which the pages came.
let previous = Promise.resolve();
parentPort?.on('message', (page: ReceivedPage) => {
  previous = previous.then(() => answer(page));
});
send({ ready: true });
