import type { LookupAddress } from 'node:dns';
import { connect, type Socket } from 'node:net';
import { CONNECT_TIMEOUT_MS } from './limits.ts';

const HEAD_START_MS = 250;

/** The first address, then the two families by turns. */
function byTurns(addresses: LookupAddress[]): LookupAddress[] {
  const first = addresses.filter(({ family }) => family === addresses[0]?.family);
  const second = addresses.filter((address) => !first.includes(address));
  return addresses.flatMap((_, at) => [first[at] ?? [], second[at] ?? []].flat());
}

/**
 * Connects to whichever address answers first (RFC 8305). Node's `autoSelectFamily` gives an attempt up when
 * it starts the next, and so never reaches a host that is further away than the head start.
 */
export function connectToFirst(addresses: LookupAddress[], port: number): Promise<Socket> {
  const waiting = byTurns(addresses);
  const attempts = new Set<Socket>();
  return new Promise((resolve, reject) => {
    let headStart: NodeJS.Timeout | undefined;
    const deadline = setTimeout(
      () =>
        end(Object.assign(new Error(`no answer in ${CONNECT_TIMEOUT_MS / 1000} s`), { code: 'ETIMEDOUT' })),
      CONNECT_TIMEOUT_MS,
    );

    function end(outcome: Socket | Error): void {
      clearTimeout(headStart);
      clearTimeout(deadline);
      for (const attempt of attempts) if (attempt !== outcome) attempt.destroy();
      attempts.clear();
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    }

    function startNext(): void {
      clearTimeout(headStart);
      const next = waiting.shift();
      if (!next) return;
      const attempt = connect({ host: next.address, port, noDelay: true });
      attempts.add(attempt);
      attempt.once('connect', () => end(attempt));
      attempt.on('error', (error) => {
        if (!attempts.delete(attempt)) return;
        if (attempts.size + waiting.length === 0) end(error);
        else startNext();
      });
      headStart = setTimeout(startNext, HEAD_START_MS);
    }

    startNext();
  });
}
