import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtEntry } from '../../companion/paths.ts';

/** A new empty folder. Under vitest it is removed when the run ends. */
export const scratchFolder = () => mkdtempSync(join(process.env.NOREN_SCRATCH ?? tmpdir(), 'noren-test-'));

/** The environment without the machine's own proxy, so that tests stay on loopback. */
export function testEnv(home: string, env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(https?|no|all)_proxy$/i.test(name));
  return { ...Object.fromEntries(inherited), NOREN_HOME: home, NOREN_PORT: '0', ...env };
}

interface Options {
  home: string;
  env?: Record<string, string>;
  input?: string;
  cwd?: string;
}

/** Starts the built `noren`. `output` fills as it runs, and `done` resolves when it has ended. */
export function startNoren(args: string[], { home, env, input, cwd }: Options) {
  const child = spawn(process.execPath, [builtEntry('noren'), ...args], { env: testEnv(home, env), cwd });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise<typeof output & { code: number | null }>((resolve) =>
    child.on('close', (code) => resolve({ ...output, code })),
  );
  return { child, output, done };
}

export const noren = (args: string[], options: Options) => startNoren(args, options).done;

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
