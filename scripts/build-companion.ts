import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { licencesOf } from './licences.ts';
import { WORD_LIST_FILES } from './turkish/shipped-files.ts';
import { sourcesIn } from './sources-in.ts';

// Bundling halves a command's start-up time. Left out: native code, what finds its own files, and what few commands load.
const EXTERNAL = [
  'libsql',
  'bullmq',
  'ioredis',
  'linkedom',
  'warcio',
  'piscina',
  'pidusage',
  'puppeteer-core',
  'write-file-atomic',
];

/** The path is as seen from dist/chunks/. */
const keepWordListApart: Plugin = {
  name: 'keep-word-list-apart',
  setup: ({ onResolve }) =>
    onResolve({ filter: /turkish-lexicon\.json$/ }, () => ({
      path: '../turkish-words/lexicon.json',
      external: true,
    })),
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: sourcesIn('companion/entries').map((file) => `companion/entries/${file}`),
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  external: EXTERNAL,
  plugins: [keepWordListApart],
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  metafile: true,
  preserveSymlinks: true,
  logLevel: 'warning',
});
for (const { absoluteSrc, relativeDest } of WORD_LIST_FILES) cpSync(absoluteSrc, `dist/${relativeDest}`);
chmodSync('dist/noren.js', 0o755);
writeFileSync('dist/third-party-licences.txt', licencesOf(Object.keys(metafile.inputs)));
