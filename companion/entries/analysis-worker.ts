import { parentPort, workerData } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import type { ThreadAnswer } from '../crawl/visits/analysis-pool.ts';
import { createAnalyser, type AnalysisSetup, type ReceivedPage } from '../crawl/visits/analysis.ts';

export default createAnalyser(workerData as AnalysisSetup).then((read) => {
  parentPort?.postMessage('ready');
  return async (page: ReceivedPage) => {
    const { analysis, packed } = await read(page);
    // A `Buffer` may share its memory with others, and so cannot be handed over.
    const bytes = new Uint8Array(packed);
    const answer: ThreadAnswer = { json: JSON.stringify(analysis), packed: bytes };
    return move({ [valueSymbol]: answer, [transferableSymbol]: [bytes.buffer] });
  };
});
