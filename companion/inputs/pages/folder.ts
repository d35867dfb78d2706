import { readdirSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { fileProblem } from '../../../core/messages/english.ts';
import { fileError } from '../files.ts';
import { kindOf } from '../open.ts';
import type { InputOptions, InputPage } from './page.ts';

const PAGE_ENDING = /^(|\.\d+|\.([smx]?html?|mht|te?xt|md|php|aspx?))$/i;
/** Hidden files, a corpus's own notes, and the folders in which browsers save a page's images. */
const NOT_A_PAGE =
  /^\.|^__MACOSX$|^(readme|licen[cs]e|changes)(\.\w+)?$|^thumbs\.db$|^desktop\.ini$|_(files|dosyalar)$/i;
/** Also ends a loop of symbolic links. */
const DEEPEST = 12;

/** Each subfolder is a class. A folder without subfolders is one class itself. */
export function* pagesInFolder(folder: string, options: InputOptions): Generator<InputPage> {
  const { folders, files } = listFolder(folder);
  const ownClass = options.className ?? (folders.length === 0 ? classOfFolder(folder) : undefined);
  if (ownClass) yield* pagesIn(files, ownClass, options);
  else for (const file of files) options.warn(fileProblem('noClassFolder', { file }));
  for (const inner of folders) yield* pagesIn(filesUnder(inner, DEEPEST), classOfFolder(inner), options);
}

/** macOS stores the `ü` of a name as `u` and a combining mark. */
const classOfFolder = (folder: string): string => basename(resolve(folder)).normalize('NFC');

function* pagesIn(files: string[], className: string, { warn }: InputOptions): Generator<InputPage> {
  for (const file of files) {
    if (PAGE_ENDING.test(extname(file))) yield { place: file, className, url: '', path: file };
    else warn(fileProblem('notAPage', { file }));
  }
}

function filesUnder(folder: string, depth: number): string[] {
  const { folders, files } = listFolder(folder);
  return depth === 0 ? files : [...files, ...folders.flatMap((inner) => filesUnder(inner, depth - 1))];
}

const isFolder = (path: string): boolean => kindOf(path) === 'folder';

function listFolder(folder: string): { folders: string[]; files: string[] } {
  try {
    const names = readdirSync(folder).filter((name) => !NOT_A_PAGE.test(name));
    const paths = names.sort().map((name) => join(folder, name));
    return { folders: paths.filter(isFolder), files: paths.filter((path) => !isFolder(path)) };
  } catch (error) {
    throw fileError('read', folder, error);
  }
}
