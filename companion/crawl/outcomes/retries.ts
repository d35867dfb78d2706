import { fetchProblem } from '../../../core/messages/english.ts';
import { steadyNow } from '../../clock.ts';
import { LAST, type FrontierUrl } from '../frontier/frontier.ts';
import { PATIENCE_MS, type Host } from '../politeness/hosts.ts';
import type { Run } from '../state/run-state.ts';
import type { FailureResult } from '../visits/visit.ts';
import { finishEntry } from './finish.ts';

const ASIDE_MS = 10 * 60_000;
const LONGEST_RETRY_AFTER_MS = 24 * 3_600_000;
const NOTABLE_DELAY_MS = 20_000;
const FAILURES_BEFORE_ASIDE = 8;
const ROBOTS_TRIES = 3;
/** An entry with this many attempts was held until the network was seen to work. */
const ON_LAST_TRY = 100;

/** A 503 means that the whole server is in trouble; a 500, only that one page is. */
const isOverloaded = (status: number | null): boolean => [429, 502, 503, 504].includes(status ?? 0);
const isUnreachable = ({ cause }: FailureResult): boolean => cause === 'dns' || cause === 'unreachable';

export const isUnanswered = (failure: FailureResult): boolean =>
  failure.status === null &&
  (isUnreachable(failure) || failure.cause === 'timeout' || failure.cause === 'connection-lost');

export function delayHost(run: Run, host: Host, ms: number): void {
  host.readyAt = Math.max(host.readyAt, steadyNow() + Math.min(ms, LONGEST_RETRY_AFTER_MS) + 1);
  if (ms < NOTABLE_DELAY_MS) return;
  const wait = `a wait of ${Math.round(ms / 1000)} s`;
  run.options.onNotice?.(
    `${host.name} ${ms < PATIENCE_MS ? `gets ${wait}` : `asks for ${wait}, so its URLs are put aside`}`,
  );
}

/** The wait doubles with each failure in a row, up to eight times the first. */
function backOff(run: Run, host: Host, failure: FailureResult): void {
  const leastMs = failure.status === 429 ? 1000 : isOverloaded(failure.status) ? 250 : 100;
  const firstMs = Math.max(2 * run.crawl.settings.delayMs, leastMs);
  delayHost(
    run,
    host,
    Math.max(failure.retryAfterMs ?? 0, Math.min(firstMs * 2 ** Math.min(host.failures, 3), 60_000)),
  );
  host.failures += 1;
}

function putAside(run: Run, host: Host, why: string): void {
  host.asideUntil = steadyNow() + ASIDE_MS;
  const head = run.frontier.head(host.name);
  if (head) run.frontier.putBack(head, why);
  run.options.onNotice?.(`${host.name} is put aside, and its URLs wait for a retry: ${why}`);
}

function putBack(
  run: Run,
  entry: FrontierUrl,
  { detail }: FailureResult,
  changes: Partial<FrontierUrl> = {},
): void {
  run.frontier.putBack({ ...entry, ...changes }, detail);
  run.hosts.offer(entry.host);
}

/** Returns true once the host has also failed after the network was seen to work. */
function hasFailedLastChance(run: Run, host: Host, failure: FailureResult): boolean {
  if (host.onLastChance) return true;
  if (host.failures < 2 && failure.cause !== 'timeout') return false;
  host.parked = true;
  run.network.doubt(() => Object.assign(run.hosts.edit(host.name), { parked: false, onLastChance: true }));
  return false;
}

/** No page is fetched from an origin whose robots.txt cannot be read. */
export function handleRobotsFailure(run: Run, host: Host, origin: string, failure: FailureResult): void {
  if (failure.cause === 'private-address' || failure.cause === 'tls')
    return void run.deadOrigins.set(origin, failure);
  backOff(run, host, failure);
  const isFinal = isUnanswered(failure)
    ? hasFailedLastChance(run, host, failure)
    : host.failures >= ROBOTS_TRIES || failure.status === null;
  if (!isFinal) return;
  // With no answer from anywhere so far, the fault may be this machine's.
  if (isUnreachable(failure) && run.robots.latestOrigins(1).length > 0) {
    run.deadOrigins.set(origin, failure);
    host.readyAt = 0;
  } else
    putAside(
      run,
      host,
      isUnreachable(failure) ? failure.detail : fetchProblem('robotsUnread', { cause: failure.detail }),
    );
}

/** Retries an entry, holds it, or ends it. */
export function handleFailure(run: Run, host: Host, entry: FrontierUrl, failure: FailureResult): void {
  const { status } = failure;
  if (!isUnanswered(failure) && status !== 429 && (status ?? 0) < 500) {
    host.failures = 0;
    return finishEntry(run, entry, failure);
  }
  backOff(run, host, failure);
  if (isUnreachable(failure)) {
    putBack(run, entry, failure);
    if (hasFailedLastChance(run, host, failure)) putAside(run, host, failure.detail);
  } else if (isUnanswered(failure)) handleSilence(run, entry, failure);
  else handleErrorStatus(run, host, entry, failure);
}

function handleSilence(run: Run, entry: FrontierUrl, failure: FailureResult): void {
  if (entry.attempts >= ON_LAST_TRY) finishEntry(run, entry, failure);
  else if (entry.attempts === 0 && failure.cause !== 'timeout') putBack(run, entry, failure, { attempts: 1 });
  else run.network.doubt(() => putBack(run, entry, failure, { attempts: ON_LAST_TRY, priority: LAST }));
}

/** A second failure sends the entry to the back, so a server that is down uses up none of its entries. */
function handleErrorStatus(run: Run, host: Host, entry: FrontierUrl, failure: FailureResult): void {
  const attempts = entry.attempts + 1;
  if (attempts >= (failure.status === 429 ? 5 : 3)) finishEntry(run, entry, failure);
  else putBack(run, entry, failure, { attempts, priority: attempts > 1 ? LAST : entry.priority });
  if (isOverloaded(failure.status) && host.failures >= FAILURES_BEFORE_ASIDE)
    putAside(run, host, failure.detail);
}
