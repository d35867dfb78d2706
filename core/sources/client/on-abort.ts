const waiting = new WeakMap<AbortSignal, { acts: Set<() => void>; listener(): void }>();

/**
 * Calls `act` when the signal aborts, and returns a function that stops waiting. All who wait share one listener,
 * because a download queues dozens of requests and Node warns of a leak at eleven.
 */
export function onAbort(signal: AbortSignal | undefined, act: () => void): () => void {
  if (!signal) return () => {};
  const { acts, listener } = waiting.get(signal) ?? {
    acts: new Set<() => void>(),
    listener: (): void => acts.forEach((each) => each()),
  };
  waiting.set(signal, { acts, listener });
  acts.add(act);
  signal.addEventListener('abort', listener);
  return () => {
    acts.delete(act);
    if (acts.size === 0) signal.removeEventListener('abort', listener);
  };
}
