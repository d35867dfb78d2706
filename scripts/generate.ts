// Runs every script in scripts/generators/ whose output in core/generated/ is missing or stale.
// The outputs derive from third-party packages, so they are built here and never committed.
import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';

const generators = new URL('generators/', import.meta.url);
const outputs = new URL('../core/generated/', import.meta.url);
const lockfile = new URL('../package-lock.json', import.meta.url);
const changedAt = (file: URL): number => (existsSync(file) ? statSync(file).mtimeMs : 0);

mkdirSync(outputs, { recursive: true });
for (const file of existsSync(generators) ? readdirSync(generators) : []) {
  const source = new URL(file, generators);
  const output = new URL(file.replace(/\.ts$/, '.json'), outputs);
  if (changedAt(output) > Math.max(changedAt(source), changedAt(lockfile))) continue;
  const { generate } = (await import(source.href)) as { generate: () => unknown };
  writeFileSync(output, JSON.stringify(await generate()));
}
