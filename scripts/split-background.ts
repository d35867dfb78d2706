// WXT builds the background as one script. This makes each `import()` in it a file that is loaded on first use.
import type { InlineConfig, Plugin } from 'vite';
import type { Wxt } from 'wxt';

const ENTRY = 'background.js';

/**
 * Chromium's service worker has no `import()`, so its chunks are CommonJS, loaded by `importScripts`. That
 * gives a running worker only the files that it imported while it was being installed.
 */
const loader = (files: string[]): string => `const chunks = {}, loaded = { '${ENTRY}': {} };
addEventListener('install', () => importScripts(...${JSON.stringify(files)}));
function require(path) {
  const file = path.slice('./'.length);
  if (!loaded[file]) {
    importScripts(file);
    chunks[file]((loaded[file] = {}));
  }
  return loaded[file];
}`;

const loadByImportScripts: Plugin = {
  name: 'load-by-import-scripts',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const files = chunks.map(({ fileName }) => fileName).filter((file) => file !== ENTRY);
    for (const chunk of chunks) {
      const body = `function (exports) {\n'use strict';${chunk.code}\n}`;
      chunk.code =
        chunk.fileName === ENTRY
          ? `${loader(files)}\n(${body})(loaded['${ENTRY}']);`
          : `chunks['${chunk.fileName}'] = ${body};`;
    }
  },
};

function allowChunks(config: InlineConfig, isPage: boolean): void {
  const build = config.build ?? {};
  Object.assign(build.lib || {}, { formats: [isPage ? 'es' : 'cjs'] });
  const options = build.rolldownOptions ?? {};
  // The chunks then take what they share with the entry from the entry, and it stays one file.
  options.preserveEntrySignatures = 'allow-extension';
  options.output = {
    ...options.output,
    chunkFileNames: 'background-[name].js',
    dynamicImportInCjs: false,
    exports: 'named',
    minify: true,
  };
  if (!isPage) config.plugins?.push(loadByImportScripts);
}

export function splitBackground({ config, hooks }: Wxt): void {
  // Firefox's background is a page, which loads modules by itself.
  const isPage = config.browser === 'firefox';
  hooks.hook('vite:build:extendConfig', ([entrypoint], build) => {
    if (entrypoint?.type === 'background') allowChunks(build, isPage);
  });
  hooks.hook('build:manifestGenerated', (_wxt, { background = {} }) => {
    if (isPage) Object.assign(background, { type: 'module' });
  });
}
