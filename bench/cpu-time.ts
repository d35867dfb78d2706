import { readFileSync } from 'node:fs';

const CLOCK_TICK_MS = 10;

/** The CPU time of another process's main thread; NaN where there is no /proc. */
export function mainThreadMs(pid: number | undefined): number {
  try {
    const fields = readFileSync(`/proc/${pid}/task/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
    return (Number(fields[11]) + Number(fields[12])) * CLOCK_TICK_MS;
  } catch {
    return NaN;
  }
}
