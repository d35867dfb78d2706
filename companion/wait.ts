import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 25;

/** Polls for something that another process does. False if it has not happened in time. */
export async function waitUntil(isDone: () => boolean, longestWaitMs = 10_000): Promise<boolean> {
  for (const deadline = Date.now() + longestWaitMs; !isDone(); await sleep(POLL_MS)) {
    if (Date.now() >= deadline) return false;
  }
  return true;
}
