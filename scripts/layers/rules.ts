import { posix } from 'node:path';
import { groupBy } from '../../core/lists.ts';

export interface Import {
  from: string;
  to: string;
}

/** Top to bottom. A folder may use those on later lines, and those on its own line short of a circle. */
const LAYERS: Record<string, string[]> = {
  core: [
    'directory',
    'records',
    'learn focus sources',
    'verdict',
    'identity',
    'profiles',
    'sites',
    'page language messages',
    'protocol generated',
  ],
  companion: [
    'entries',
    'cli server daemon install',
    'collect learn check',
    'crawl queue',
    'runs pages directory models render',
    'net inputs store',
    'demo',
  ],
};

const MAY_USE: Record<string, string[]> = {
  core: [],
  companion: ['core'],
  extension: ['core'],
  entrypoints: ['extension', 'core'],
};

export const CHECKED_FOLDERS = Object.keys(MAY_USE);

/** One line for each import that goes up a layer, or closes a circle of folders. */
export function faultsAmong(imports: Import[]): string[] {
  const upward = imports.flatMap((each) => {
    const fault = layerFault(each);
    return fault ? [`${each.from} imports ${each.to}: ${fault}`] : [];
  });
  return [...new Set([...upward, ...circles(imports, ownFolders), ...circles(imports, siblingFolders)])];
}

function layerFault({ from, to }: Import): string | null {
  const [top = '', other = ''] = [from, to].map((file) => file.split('/')[0]);
  if (top !== other) return MAY_USE[top]?.includes(other) ? null : `${top}/ may not use ${other}/`;
  const lines = LAYERS[top];
  if (!lines) return null;
  // The small helpers that lie loose in core/ and companion/ are below every folder.
  const [depth = 0, otherDepth = 0] = [from, to].map((file) => {
    const [, folder = '', ...rest] = file.split('/');
    return rest.length === 0 ? lines.length : lines.findIndex((line) => line.split(' ').includes(folder));
  });
  if (depth < 0 || otherDepth < 0) return 'give the new folder a line in scripts/layers/rules.ts';
  return otherDepth < depth ? 'that is a higher layer' : null;
}

type Folders = (each: Import) => [from: string, to: string];

/** Catches a folder whose own files both use a subfolder and are used by it. */
const ownFolders: Folders = ({ from, to }) => [posix.dirname(from), posix.dirname(to)];

/** Where the two paths part, so that a folder answers for its subfolders. */
const siblingFolders: Folders = (each) => {
  const [from = [], to = []] = ownFolders(each).map((folder) => folder.split('/'));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [from.slice(0, shared + 1).join('/'), to.slice(0, shared + 1).join('/')];
};

/** For each folder in a circle, the imports of the shortest one. */
function circles(imports: Import[], foldersOf: Folders): string[] {
  const leaving = groupBy(imports, (each) => [foldersOf(each)[0]]);
  return [...leaving.keys()].flatMap((start) => {
    const ways = new Map<string, Import[]>([[start, []]]);
    for (const [folder, way] of ways) {
      for (const step of leaving.get(folder) ?? []) {
        const [, next] = foldersOf(step);
        if (next === start && folder !== start) return [describeCircle([...way, step])];
        if (!ways.has(next)) ways.set(next, [...way, step]);
      }
    }
    return [];
  });
}

const describeCircle = (steps: Import[]): string =>
  ['Folders in a circle:', ...steps.map(({ from, to }) => `${from} imports ${to}`).sort()].join('\n  ');
