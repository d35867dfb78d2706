import { UserError } from '../../core/errors.ts';
import type { Daemon } from '../server/routes/handlers.ts';
import { Runner } from '../runs/runner.ts';
import { listen } from '../server/listen.ts';
import { ensureHome, openDatabase } from '../store/open.ts';
import { newToken } from '../store/pairings.ts';
import { openLog } from './log.ts';
import { announce, lockHome, readPresence, withdraw } from './presence.ts';
import { runKinds } from './run-kinds.ts';
import { startSchedule } from './schedule.ts';

export class AlreadyRunningError extends UserError {}

export interface RunningCompanion {
  port: number;
  daemon: Daemon;
  /** Resolves when the companion has stopped, on the signal or through the API. */
  stopped: Promise<void>;
}

/** Listens on the first of `ports` that is free. */
export async function startCompanion(
  home: string,
  ports: number[],
  signal: AbortSignal,
): Promise<RunningCompanion> {
  ensureHome(home);
  const unlock = lockHome(home);
  if (!unlock) {
    const other = readPresence(home);
    const where = other ? ` (port ${other.port}, process ${other.pid})` : '';
    throw new AlreadyRunningError(
      `A companion is already running on ${home}${where}. \`noren stop\` stops it.`,
    );
  }
  withdraw(home);
  const db = openDatabase(home, { thorough: true });
  const log = openLog(home);
  const runner = new Runner(db, log, runKinds);
  let stop = (): void => {};
  const stopAsked = new Promise<void>((resolve) => (stop = resolve));
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  const daemon: Daemon = { home, db, log, runner, stop, ownToken: newToken() };
  const server = await listen(daemon, ports);
  announce(home, server.port, daemon.ownToken);
  log(`Listening on port ${server.port}`);
  runner.resumeInterrupted();
  const stopSchedule = startSchedule(daemon);

  const stopped = stopAsked.then(async () => {
    stopSchedule();
    await Promise.all([server.close(), runner.halt()]);
    withdraw(home);
    db.close();
    log('Stopped');
    unlock();
  });
  return { port: server.port, daemon, stopped };
}
