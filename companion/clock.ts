let latest = 0;
let setBackMs = 0;

/** `Date.now()`, except that it never runs backwards: a wait ends on time when the clock is set back. */
export function steadyNow(): number {
  const now = Date.now() + setBackMs;
  if (now < latest) setBackMs += latest - now;
  else latest = now;
  return latest;
}

/** A time of `steadyNow` as the clock shows it, which is how other processes must be told of it. */
export const clockTimeOf = (steadyTime: number): number => steadyTime - setBackMs;
