import { parentPort, workerData } from 'node:worker_threads';
import { createAnalyser, type AnalysisSetup, type ReceivedPage } from '../crawl/visits/analysis.ts';

export default createAnalyser(workerData as AnalysisSetup).then((read) => {
  parentPort?.postMessage('ready');
  return async (page: ReceivedPage): Promise<string> => JSON.stringify(await read(page));
});
