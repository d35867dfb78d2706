// Plain JavaScript, because it runs before any dependency is there.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const receipt = 'node_modules/.package-lock.json';
const isCurrent = existsSync(receipt) && statSync(receipt).mtimeMs >= statSync('package-lock.json').mtimeMs;

if (!isCurrent) {
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
