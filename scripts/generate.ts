// Runs every script in scripts/generators/ whose output in core/generated/ is missing or stale.
// The outputs derive from third-party packages, so they are built here and never committed.
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { listMessages } from './list-messages.ts';
import { sourcesIn } from './sources-in.ts';

const changedAt = (file: string): number => (existsSync(file) ? statSync(file).mtimeMs : 0);

async function sourcesOf(script: string): Promise<string[]> {
  const options = { bundle: true, write: false, metafile: true, logLevel: 'silent' } as const;
  const { metafile } = await build({
    ...options,
    entryPoints: [script],
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  return [...Object.keys(metafile.inputs), 'package-lock.json'];
}

listMessages();
mkdirSync('core/generated', { recursive: true });
for (const file of sourcesIn('scripts/generators')) {
  const output = `core/generated/${file.replace(/\.ts$/, '.json')}`;
  const sources = await sourcesOf(`scripts/generators/${file}`);
  if (sources.every((source) => changedAt(source) < changedAt(output))) continue;
  const { generate } = (await import(new URL(`generators/${file}`, import.meta.url).href)) as {
    generate: () => unknown;
  };
  writeFileSync(output, JSON.stringify(await generate()));
}
