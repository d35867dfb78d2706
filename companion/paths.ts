import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

export function dataHome(): string {
  return resolve(process.env.NOREN_HOME || envPaths('noren', { suffix: '' }).data);
}

function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

/** The same folder whether this code runs from source or from dist/. */
export const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The built form of a file in companion/entries/. */
export const builtEntry = (name: string): string => join(packageRoot, 'dist', `${name}.js`);

/** Homebrew and snap keep Node in a folder that an upgrade removes, beside a link that follows upgrades. */
export const stableNode = (program = process.execPath): string =>
  program
    .replace(/\/Cellar\/(node(?:@\d+)?)\/[^/]+\//, '/opt/$1/')
    .replace(/^\/snap\/node\/\d+\//, '/snap/node/current/');

export const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as {
  version: string;
};
