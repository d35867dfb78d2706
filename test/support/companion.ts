import { callCompanion, findCompanion, stopCompanion } from '../../companion/daemon/client.ts';
import { openDatabase } from '../../companion/store/open.ts';
import { newPairingCode } from '../../companion/store/pairings.ts';
import type { RouteName, RouteRequest } from '../../core/protocol/routes/api.ts';
import { noren, startNoren } from './cli.ts';
import { HAS_SIGNALS } from './platform.ts';

interface Options {
  home: string;
  env?: Record<string, string>;
  /** Pass an earlier companion's port to restart it where its browsers look for it. */
  port?: number;
  /** By default the public sources are turned off first, so that no test can reach them. */
  keepSettings?: boolean;
}

/** Runs the built `noren serve`. */
export async function startCompanion({ home, env, port = 0, keepSettings }: Options) {
  if (!keepSettings)
    await noren(['settings', 'overtureUrl=off', 'overpassUrl=off', 'wikidataUrl=off'], { home });
  const { child, output, done } = startNoren(['serve', '--port', String(port)], { home, env });
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', () => output.stderr.includes('listens on') && resolve());
    void done.then(() => reject(new Error(`The companion did not start: ${output.stderr}`)));
  });
  const presence = findCompanion(home)!;
  return {
    ...presence,
    child,
    done,
    call: <Name extends RouteName>(name: Name, request: RouteRequest<Name>) =>
      callCompanion(home, name, request),
    pairingCode() {
      const db = openDatabase(home);
      const code = newPairingCode(db, presence.port);
      db.close();
      return code;
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      if (HAS_SIGNALS || signal === 'SIGKILL') child.kill(signal);
      else if (child.exitCode === null) await stopCompanion(home);
      await done;
    },
  };
}
