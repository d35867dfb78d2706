import type { FailureCause, SkipCause } from '../../../core/protocol/crawl.ts';
import type { FrontierUrl } from '../frontier/frontier.ts';
import type { Run } from '../state/run-state.ts';
import { countCause } from '../state/counts.ts';
import { reportNotFound } from './hold.ts';

export interface Problem {
  cause: FailureCause | SkipCause;
  detail: string;
}

export function closeEntry(
  run: Run,
  entry: FrontierUrl,
  state: Parameters<Run['frontier']['mark']>[1],
  detail?: string,
): void {
  run.frontier.mark(entry, state, detail);
  run.linkFilter.close(entry.key);
  run.counts.waiting -= 1;
}

/** Ends an entry that gave no page. */
export function finishEntry(run: Run, entry: FrontierUrl, { cause, detail }: Problem): void {
  closeEntry(run, entry, cause, detail);
  run.hosts.offer(entry.host);
  countCause(run.counts, cause);
  if (cause === 'not-found') reportNotFound(run, entry);
  if (entry.depth === 0 && entry.purpose === 'page') run.options.onNotice?.(`${entry.url}: ${detail}`);
}
