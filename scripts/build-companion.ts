import { chmodSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { licencesOf } from './licences.ts';

// Bundling halves a command's start-up time. Left out: native code, what finds its own files, and what few commands load.
const EXTERNAL = ['libsql', 'bullmq', 'ioredis', 'linkedom', 'warcio', 'piscina'];

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: readdirSync('companion/entries').map((file) => `companion/entries/${file}`),
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  external: EXTERNAL,
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
  preserveSymlinks: true,
  logLevel: 'warning',
});
chmodSync('dist/noren.js', 0o755);
writeFileSync('dist/third-party-licences.txt', licencesOf(Object.keys(metafile.inputs)));
