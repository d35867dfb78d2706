import { request } from 'node:http';
import { expect } from 'vitest';

/** Polls for as long as a busy machine may need. */
export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 40_000, interval: 100 });

/** For showing that something does not happen. */
export const settle = (ms = 1000) => new Promise((resolve) => setTimeout(resolve, ms));

export const BADGES = { likely: '✓', confirmed: '✓✓', thirdParty: '↗', list: '≡', posing: '!', none: '' };

export function htmlAt(url: string) {
  // Node does not resolve *.localhost, but the town answers to a whole URL, as a proxy would.
  return new Promise<string>((resolve, reject) => {
    const asking = request({ host: '127.0.0.1', port: new URL(url).port, path: url }, async (answer) =>
      resolve((await answer.setEncoding('utf8').toArray()).join('')),
    );
    asking.on('error', reject).end();
  });
}
