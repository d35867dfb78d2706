import { expect } from 'vitest';

/** Polls for as long as a busy machine may need. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 40_000, interval: 50 });

/** For showing that something does not happen. */
export const settle = (ms = 1000) => new Promise((resolve) => setTimeout(resolve, ms));

export const BADGES = { likely: '✓', confirmed: '✓✓', thirdParty: '↗', list: '≡', posing: '!', none: '' };
