import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { programOnPath } from '../../companion/browser-programs.ts';
import { scratchFolder, startNoren } from './cli.ts';

const program = programOnPath(['redis-server', 'valkey-server']);
export const HOW_TO_INSTALL_REDIS = 'Install Redis or Valkey (Debian: apt-get install redis-server).';
export const hasRedis = program !== undefined;

/** For `describe.skipIf`. It says what is skipped and why; in CI that is a failure, but Windows has no Redis. */
export function lacksRedis(tests: string) {
  if (hasRedis) return false;
  if (process.env.CI === 'true' && process.platform !== 'win32')
    throw new Error(`No Redis for the tests of ${tests}. ${HOW_TO_INSTALL_REDIS}`);
  process.stderr.write(
    `SKIPPED: the tests of ${tests}, because no redis-server was found. ${HOW_TO_INSTALL_REDIS}\n`,
  );
  return true;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A Redis that keeps nothing on disk, so that a restart on the same port loses everything. */
export async function startRedis(chosenPort?: number) {
  const port = chosenPort ?? (await freePort());
  const child = spawn(program!, [
    '--port',
    String(port),
    '--bind',
    '127.0.0.1',
    '--save',
    '',
    '--dir',
    scratchFolder(),
  ]);
  const closed = once(child, 'close');
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => /Ready to accept/.test(text) && resolve(null));
    void closed.then(() => reject(new Error('Redis did not start')));
  });
  return { port, url: `redis://127.0.0.1:${port}`, kill: () => (child.kill('SIGKILL'), closed) };
}

export async function startWorker(queue: string, env: Record<string, string>, concurrency = 4) {
  const home = scratchFolder();
  const worker = startNoren(['worker', '--queue', queue, '--concurrency', String(concurrency)], {
    home,
    env,
  });
  await new Promise((resolve, reject) => {
    worker.child.stderr.on('data', () => worker.output.stderr.includes('Working for') && resolve(null));
    void worker.done.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { ...worker, home, kill: () => (worker.child.kill('SIGKILL'), worker.done) };
}
