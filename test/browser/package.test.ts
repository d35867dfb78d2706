import { execFile } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { builtExtension } from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { expectLicences } from '../support/licences.ts';

const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 26 });
const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

describe('the built extension', { timeout: 240_000 }, () => {
  it('has a content script under 30 KB', () => {
    expect(statSync(join(builtExtension('chrome'), 'content-scripts/content.js')).size).toBeLessThan(30_000);
  });

  it('has a background script under 700 KB', () => {
    expect(statSync(join(builtExtension('chrome'), 'background.js')).size).toBeLessThan(700_000);
  });

  it('ships the Turkish word list apart, under its licence, as the companion does', () => {
    for (const folder of [builtExtension('chrome'), builtExtension('firefox'), 'dist'])
      expectLicences((file) => readFileSync(join(folder, file), 'utf8'));
  });

  it.each(['chrome', 'firefox'] as const)(
    'asks %s for no permission that the privacy page leaves out',
    (target) => {
      const { manifest_version, permissions, host_permissions } = manifestIn(builtExtension(target));
      const policy = readFileSync('docs/privacy.md', 'utf8');
      expect(manifest_version).toBe(3);
      for (const permission of [...permissions, ...host_permissions])
        expect(policy).toContain(`\`${permission}\``);
    },
  );

  it('passes web-ext lint', async () => {
    const options = ['--source-dir', builtExtension('firefox'), '--output', 'json', '--no-config-discovery'];
    // The update check would ask the registry.
    process.env.NO_UPDATE_NOTIFIER = '1';
    const { stdout } = await node('node_modules/web-ext/bin/web-ext.js', 'lint', ...options);
    expect(JSON.parse(stdout).errors).toEqual([]);
  });

  it('zips for both stores, with the sources that Mozilla asks for', async () => {
    const { zip } = await import('wxt');
    const outDir = scratchFolder();
    const made = [
      ...(await zip({ outDir, zip: { compressionLevel: 0 } })),
      ...(await zip({ outDir, browser: 'firefox', zip: { compressionLevel: 0 } })),
    ];
    expect(made.map((path) => /-(\w+)\.zip$/.exec(path)?.[1])).toEqual(['chrome', 'firefox', 'sources']);
    expect(readFileSync(made[0]!).includes(manifestIn(join(outDir, 'chrome-mv3')).key)).toBe(false);
    for (const archive of made.slice(0, 2)) {
      const files = unzipSync(readFileSync(archive));
      expectLicences((file) => strFromU8(files[file]!));
    }
  });
});
