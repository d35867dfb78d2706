import { Socket } from 'node:net';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connectToFirst } from '../../../companion/net/race.ts';

/** No connection is made: each "address" says after how long its socket connects or fails. */
vi.mock('node:net', async (original) => ({
  ...(await original()),
  connect({ host }: { host: string }) {
    const socket = Object.assign(new Socket(), { host });
    const [event = '', ms] = host.split(' ');
    if (ms) setTimeout(() => socket.destroyed || socket.emit(event, new Error(host)), Number(ms));
    return socket;
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ['a distant host is waited for', 'connect 900', 'silent', 'connect 900', 900],
  ['a silent address holds the next up only briefly', 'silent', 'connect 10', 'connect 10', 260],
  ['a failed address holds it up not at all', 'error 5', 'connect 10', 'connect 10', 15],
  ['the last failure is told', 'error 5', 'error 10', 'error 10', 15],
  ['silence ends', 'silent', 'silent', 'no answer in 10 s', 10_000],
])('%s', async (_, six, four, expected, ms) => {
  let outcome: unknown;
  connectToFirst(
    [
      { address: six, family: 6 },
      { address: four, family: 4 },
    ],
    80,
  ).then(
    (socket) => (outcome = Reflect.get(socket, 'host')),
    (error) => (outcome = error.message),
  );
  await vi.advanceTimersByTimeAsync(ms);
  expect(outcome).toBe(expected);
});
