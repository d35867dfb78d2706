import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { keys } from './protocol.ts';

const RENEW_MS = 1000;
const HOLD_MS = 3000;
const POLL_MS = 50;

/**
 * Waits for a host, and returns the way to give it back. The coordinator already spaces its requests; this
 * keeps the gap when it cannot know of one, as after a worker, Redis or the coordinator itself was killed.
 */
export async function takeHost(
  redis: Redis,
  host: string,
  gapMs: number,
  signal?: AbortSignal,
): Promise<(restMs?: number) => void> {
  const key = keys.host(host);
  const quietly = (command: Promise<unknown>): void => void command.catch(() => {});
  while (!(await redis.set(key, '', 'PX', HOLD_MS + gapMs, 'NX'))) await sleep(POLL_MS, null, { signal });
  const timer = setInterval(() => quietly(redis.set(key, '', 'PX', HOLD_MS + gapMs)), RENEW_MS);
  let isHeld = true;
  return (restMs = gapMs) => {
    if (!isHeld) return;
    isHeld = false;
    clearInterval(timer);
    quietly(restMs > 0 ? redis.set(key, '', 'PX', Math.ceil(restMs)) : redis.del(key));
  };
}
