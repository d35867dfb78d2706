import { Redis } from 'ioredis';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';

const RETRY_MS = 500;

/** The address without its password. */
export function shownAddress(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (url && /^rediss?:$/.test(url.protocol) && url.host) return `${url.protocol}//${url.host}`;
  throw new UserError("The queue's address must look like redis://HOST:PORT.");
}

/** Fails at once if Redis does not answer. After that it reconnects for ever, and commands wait for it. */
export async function connect(address: string, onNotice: (text: string) => void): Promise<Redis> {
  const shown = shownAddress(address);
  const redis = new Redis(address, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  let fault: unknown;
  redis.on('error', (error) => (fault = error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    const cause = codeOf(fault) === 'ECONNREFUSED' ? 'nothing listens there' : messageOf(fault ?? error);
    throw new UserError(`Cannot use the queue at ${shown}: ${cause}.`);
  }
  let isLost = false;
  redis.on('reconnecting', () => {
    if (!isLost) onNotice(`Lost the queue at ${shown}; waiting for it to come back.`);
    isLost = true;
  });
  redis.on('ready', () => {
    if (isLost) onNotice('The queue is back.');
    isLost = false;
  });
  return redis;
}

/** Bounds a clean-up command, so that stopping does not hang while Redis is down. */
export async function briefly(work: Promise<unknown>, ms = 1000): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  await Promise.race([work.catch(() => {}), new Promise((resolve) => (timer = setTimeout(resolve, ms)))]);
  clearTimeout(timer);
}
