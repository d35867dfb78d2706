import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import type { UserManifest, Wxt } from 'wxt';
import { manifestText as english } from './core/messages/en/manifest.ts';
import { LOCALES } from './core/messages/locales.ts';
import { manifestText } from './core/messages/manifest.ts';
import { CHROMIUM_EXTENSION_KEY, FIREFOX_EXTENSION_ID } from './core/protocol/native.ts';
import { DATA_SENT_TO_COMPANION, WEB_PAGES } from './extension/permissions.ts';
import { licencesOf } from './scripts/licences.ts';
import { splitBackground } from './scripts/split-background.ts';
import { WORD_LIST_FILES } from './scripts/turkish/shipped-files.ts';

const common: UserManifest = {
  name: 'Noren',
  description: '__MSG_description__',
  default_locale: 'en',
  // docs/privacy.md gives the reason for each.
  permissions: [
    'alarms',
    'contextMenus',
    'nativeMessaging',
    'scripting',
    'search',
    'unlimitedStorage',
    'webRequest',
  ],
  host_permissions: WEB_PAGES,
  content_security_policy: { extension_pages: "script-src 'self'; object-src 'self'" },
  options_ui: { page: 'dashboard.html', open_in_tab: true },
  commands: {
    _execute_action: { suggested_key: { default: 'Alt+Shift+L' } },
    'label-official': { suggested_key: { default: 'Alt+Shift+O' }, description: '__MSG_labelOfficial__' },
    'label-third-party': {
      suggested_key: { default: 'Alt+Shift+3' },
      description: '__MSG_labelThirdParty__',
    },
    'label-list': { description: '__MSG_labelList__' },
    'label-other': { description: '__MSG_labelOther__' },
    crawl: { suggested_key: { default: 'Alt+Shift+K' }, description: '__MSG_crawl__' },
  },
};

const chromium: UserManifest = { key: CHROMIUM_EXTENSION_KEY, minimum_chrome_version: '120' };

const firefox: UserManifest = {
  browser_specific_settings: {
    gecko: {
      id: FIREFOX_EXTENSION_ID,
      strict_min_version: '140.0',
      data_collection_permissions: { required: ['none'], optional: DATA_SENT_TO_COMPANION },
    },
  },
};

function setKey({ config }: Wxt, key: string | undefined): void {
  if (config.browser === 'firefox') return;
  const path = join(config.outDir, 'manifest.json');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), key }));
}

function localeFile(locale: string): { relativeDest: string; contents: string } {
  const keys = Object.keys(english) as (keyof typeof english)[];
  const messages = Object.fromEntries(keys.map((key) => [key, { message: manifestText(key, {}, locale) }]));
  return { relativeDest: `_locales/${locale}/messages.json`, contents: JSON.stringify(messages) };
}

const bundledFiles: string[] = [];

const noteBundledFiles: Plugin = {
  name: 'note-bundled-files',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) if (file.type === 'chunk') bundledFiles.push(...file.moduleIds);
  },
};

export default defineConfig({
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({ ...common, ...(browser === 'firefox' ? firefox : chromium) }),
  // An extension's scripts come from disk, so the warning about download sizes does not apply.
  vite: () => ({
    plugins: [noteBundledFiles],
    resolve: {
      alias: {
        './lexicon-file.ts': resolve('extension/lexicon-file.ts'),
        'csv-parse/sync': 'csv-parse/browser/esm/sync',
      },
    },
    build: {
      chunkSizeWarningLimit: 5000,
      // Inlining would copy the 60 KB of domain suffixes in tldts to each place that reads them.
      rolldownOptions: { optimization: { inlineConst: false } },
    },
  }),
  hooks: {
    ready: splitBackground,
    'build:publicAssets': (_, files) => void files.push(...LOCALES.map(localeFile), ...WORD_LIST_FILES),
    'build:done': ({ config }) =>
      writeFileSync(join(config.outDir, 'third-party-licences.txt'), licencesOf(bundledFiles)),
    // The Chrome Web Store gives out its own key, and refuses a package that brings one.
    'zip:extension:start': (wxt) => setKey(wxt, undefined),
    'zip:extension:done': (wxt) => setKey(wxt, CHROMIUM_EXTENSION_KEY),
  },
  zip: { excludeSources: ['bench/**', 'dist/**', 'docs/**', 'test/**', 'core/generated/**'] },
});
