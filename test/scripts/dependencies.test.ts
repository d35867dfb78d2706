import { readFileSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';
import { describe, expect, it } from 'vitest';

interface Locked {
  engines?: { node?: string };
  hasInstallScript?: boolean;
  resolved?: string;
}

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const locked = Object.entries<Locked>(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);
const namesWhere = (isSo: (entry: Locked) => unknown) =>
  locked.filter(([path, entry]) => path && isSo(entry)).map(([path]) => path.split('node_modules/').at(-1)!);

describe('the locked packages, of which `npm ci` must not warn', () => {
  it.each([minVersion(manifest.engines.node)!.version, '22.13.0', '24.0.0'])('run on Node %s', (node) => {
    expect(namesWhere(({ engines }) => !satisfies(node, engines?.node ?? '*'))).toEqual([]);
  });

  it('have each install script allowed or denied', () => {
    const scripted = namesWhere(({ hasInstallScript }) => hasInstallScript);
    expect(scripted.filter((name) => !(name in manifest.allowScripts))).toEqual([]);
  });

  it('name no download address', () => {
    expect(namesWhere(({ resolved }) => resolved)).toEqual([]);
  });
});
