import { parentPort, workerData } from 'node:worker_threads';
import { createAnalyser, type AnalysisSetup, type ReceivedPage } from '../crawl/visits/analysis.ts';

/** Answers in JSON text, so that a result is the same whether it came from a thread or through a queue. */
export default createAnalyser(workerData as AnalysisSetup).then((read) => {
  parentPort?.postMessage('ready');
  return async (page: ReceivedPage): Promise<string> => JSON.stringify(await read(page));
});
