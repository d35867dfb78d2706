import { readFileSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { decodeText } from '../decode.ts';
import { isDiskFull } from '../failure.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  EFBIG: 'the file would be larger than the system allows',
};

export function fileError(action: 'read' | 'write', path: string, error: unknown): UserError {
  const cause = isDiskFull(error) ? 'the disk is full' : (CAUSES[codeOf(error) ?? ''] ?? messageOf(error));
  return new UserError(`Cannot ${action} ${path}: ${cause}.`);
}

/** `-` stands for standard input. */
export function readFileBytes(path: string): Buffer {
  try {
    return readFileSync(path === '-' ? 0 : path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Reads text in whatever encoding it was saved. */
export function readTextFile(path: string): string {
  return decodeText(readFileBytes(path));
}

/** If it fails, an earlier file of that name is left whole. */
export function writeTextFile(path: string, text: string): void {
  try {
    // A pipe or a device, such as /dev/stdout, must not be replaced by a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else writeFileAtomic.sync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
