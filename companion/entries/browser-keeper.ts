// Clears up after a rendering browser. Its input, the browser's process id, ends when Noren is done with the
// browser or has itself ended, in whatever way.
import { rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { isProcessAlive } from '../processes.ts';
import { waitUntil } from '../wait.ts';

const EXIT_WAIT_MS = 3000;

// A service manager signals every process of the service at once.
process.on('SIGTERM', () => {});
const pid = Number(await text(process.stdin));
const hasExited = (): boolean => !pid || !isProcessAlive(pid);
if (!(await waitUntil(hasExited, EXIT_WAIT_MS))) {
  process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  await waitUntil(hasExited, EXIT_WAIT_MS);
}
rmSync(process.argv[2] as string, { recursive: true, force: true, maxRetries: 10 });
