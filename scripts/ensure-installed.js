// Plain JavaScript, because it runs before any dependency is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (lockfile) =>
  existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
const locked = packagesIn('package-lock.json');
const installed = packagesIn('node_modules/.package-lock.json');

const wanted = Object.keys({ ...locked[''].dependencies, ...locked[''].devDependencies });
const isCurrent = (name) =>
  installed[`node_modules/${name}`]?.version === locked[`node_modules/${name}`].version;

if (!wanted.every(isCurrent)) {
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', shell: true });
  process.exit(status ?? 1);
}
