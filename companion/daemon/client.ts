import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { UserError } from '../../core/errors.ts';
import type { RouteName, RouteRequest, RouteResponse } from '../../core/protocol/routes/api.ts';
import { callRoute, type Post } from '../../core/protocol/routes/client.ts';
import { builtEntry } from '../paths.ts';
import { ensureHome } from '../store/open.ts';
import { waitUntil } from '../wait.ts';
import { logFile } from './log.ts';
import { isCompanionOutdated, isHomeLocked, readPresence, type Presence } from './presence.ts';

const PATIENCE_MS = 60_000;

/** Plain `node:http`, so that no proxy setting can come between a command and its companion. */
const postOnLoopback: Post = (url, { body, ...options }) =>
  new Promise((resolve, reject) => {
    request(url, { ...options, agent: false }, (answer) =>
      resolve({ ok: answer.statusCode === 200, json: () => json(answer) }),
    )
      .on('error', reject)
      .end(body);
  });

/** The companion of this data folder, if it runs. */
export function findCompanion(home: string): Presence | null {
  return isHomeLocked(home) ? readPresence(home) : null;
}

export async function callCompanion<Name extends RouteName>(
  home: string,
  name: Name,
  body: RouteRequest<Name>,
): Promise<RouteResponse<Name>> {
  const companion = findCompanion(home);
  if (!companion) throw new UserError('The companion is not running. `noren serve` starts it.');
  return callRoute(postOnLoopback, companion, name, body);
}

/** Starts the companion in the background unless it runs. An outdated one is replaced, on the port that browsers know. */
export async function ensureCompanion(home: string): Promise<Presence> {
  const running = findCompanion(home);
  if (running && !isCompanionOutdated(home)) return running;
  if (running) await stopCompanion(home);
  ensureHome(home);
  const stderrFile = join(dirname(logFile(home)), 'last-start.log');
  mkdirSync(dirname(stderrFile), { recursive: true });
  const stderr = openSync(stderrFile, 'w');
  const child = spawn(process.execPath, [builtEntry('noren'), 'serve', '--unattended'], {
    cwd: home,
    env: { ...process.env, NOREN_HOME: home, ...(running && { NOREN_PORT: String(running.port) }) },
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', stderr],
  });
  closeSync(stderr);
  child.unref();
  // Exit 0 means that another companion won the race, and is about to answer.
  await waitUntil(() => Boolean(findCompanion(home) || child.exitCode || child.signalCode), PATIENCE_MS);
  const started = findCompanion(home);
  if (started) return started;
  const cause = readFileSync(stderrFile, 'utf8')
    .replace(/^noren: /, '')
    .trim();
  throw new UserError(`The companion did not start. ${cause || `See ${logFile(home)}.`}`);
}

/** As `ensureCompanion`, but `start` has the system start it. */
export async function ensureCompanionThrough(home: string, start: () => void): Promise<Presence> {
  if (isCompanionOutdated(home)) await stopCompanion(home);
  if (!findCompanion(home)) start();
  await waitUntil(() => findCompanion(home) !== null, PATIENCE_MS);
  const started = findCompanion(home);
  if (started) return started;
  throw new UserError('The companion did not start. `noren serve` shows why.');
}

/** Returns once the companion has let go of the data folder; false if none was running. */
export async function stopCompanion(home: string): Promise<boolean> {
  const companion = findCompanion(home);
  if (!companion) return false;
  await callRoute(postOnLoopback, companion, 'stop', {});
  if (await waitUntil(() => !isHomeLocked(home), PATIENCE_MS)) return true;
  throw new UserError(`The companion (process ${companion.pid}) has not stopped after a minute.`);
}
