// oxlint sees circles of files only, and dependency-cruiser cannot parse TSX beside TypeScript 7.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';
import { present } from '../core/lists.ts';
import { CHECKED_FOLDERS, faultsAmong, type Import } from './layers/rules.ts';

/** Type imports count like any other. */
function importsOf(from: string): Import[] {
  const source = readFileSync(from, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(from, source).module;
  const requests = [
    ...[...staticImports, ...staticExports.flatMap(({ entries }) => entries)].map(
      ({ moduleRequest }) => moduleRequest?.value,
    ),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => source.slice(start + 1, end - 1)),
  ];
  return present(requests)
    .filter((request) => request.startsWith('.'))
    .map((request) => ({ from, to: posix.join(posix.dirname(from), request) }));
}

const files = CHECKED_FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
);
const faults = faultsAmong(files.flatMap(importsOf));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
