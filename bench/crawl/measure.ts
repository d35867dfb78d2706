import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { mainThreadMs } from '../cpu-time.ts';
import type { Served } from './serve.ts';

export interface Measurement {
  pages: number;
  /** From the start of the process to its end. */
  seconds: number;
  /** These three come from /proc, and are NaN where there is none. */
  cpuSeconds: number;
  mainThreadSeconds: number;
  peakMb: number;
  stdout: string;
}

const CLOCK_TICKS_A_SECOND = 100;

type Usage = Pick<Measurement, 'cpuSeconds' | 'mainThreadSeconds' | 'peakMb'>;

function usageOf(pid: number): Usage | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /, '').split(' ');
    const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))?.[1];
    const cpuSeconds = (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_A_SECOND;
    const mainThreadSeconds = mainThreadMs(pid) / 1000;
    return peakKb ? { cpuSeconds, mainThreadSeconds, peakMb: Number(peakKb) / 1024 } : undefined;
  } catch {
    return undefined;
  }
}

/** Runs a crawler to its end. Pages are counted by the server. */
export async function measure(
  web: Pick<Served, 'times' | 'env' | 'reset'>,
  [program = '', ...args]: string[],
  env = {},
): Promise<Measurement> {
  web.reset();
  const startedAt = performance.now();
  const child = spawn(program, args, { env: { ...process.env, ...web.env, ...env } });
  let usage = { cpuSeconds: NaN, mainThreadSeconds: NaN, peakMb: NaN };
  const sampler = setInterval(() => (usage = usageOf(child.pid ?? 0) ?? usage), 50);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]).finally(() => clearInterval(sampler));
  if (code !== 0) throw new Error(`${program} failed: ${stderr}`);
  return { pages: web.times.length, seconds: (performance.now() - startedAt) / 1000, ...usage, stdout };
}
