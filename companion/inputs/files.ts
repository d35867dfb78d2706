import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync, writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, messageOf, UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { printableAs } from '../../core/printable.ts';
import { decodeText } from '../decode.ts';
import { isDiskFull } from '../failure.ts';
import { checkFileSize, type FileKind } from './limits.ts';

const PIPE_WAIT_MS = 2;

const CAUSES: Record<string, string> = {
  ENOENT: fileProblem('noFile'),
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
  const cause = CAUSES[codeOf(error) ?? ''] ?? (isDiskFull(error) ? 'the disk is full' : messageOf(error));
  return new UserError(
    action === 'read'
      ? fileProblem('cannotRead', { file: path, cause })
      : `Cannot ${action} ${path}: ${cause}.`,
  );
}

/** `-` stands for standard input. A file past its kind's limit is refused unread, and a pipe when it gets there. */
export function readFileBytes(path: string, kind: FileKind): Buffer {
  return reading(path, (fd) => {
    const stats = fstatSync(fd);
    checkFileSize(stats.size, kind);
    return stats.isFile() ? readFileSync(fd) : readToEnd(fd, kind);
  });
}

/** A file's first bytes. One that is streamed or copied has its kind's limit checked here. */
export function readFileStart(path: string, kind?: FileKind): Buffer {
  return reading(path, (fd) => {
    if (kind) checkFileSize(fstatSync(fd).size, kind);
    const start = Buffer.alloc(1024);
    return start.subarray(0, readSync(fd, start));
  });
}

function reading(path: string, read: (fd: number) => Buffer): Buffer {
  let fd = 0;
  try {
    if (path !== '-') fd = openSync(path, 'r');
    return read(fd);
  } catch (error) {
    throw fileError('read', path, error);
  } finally {
    if (fd !== 0) closeSync(fd);
  }
}

function readToEnd(fd: number, kind: FileKind): Buffer {
  const room = Buffer.alloc(2 ** 16);
  const parts: Buffer[] = [];
  for (let size = 0, count; (count = readWhenReady(fd, room)) > 0; size += count) {
    checkFileSize(size + count, kind);
    parts.push(Buffer.from(room.subarray(0, count)));
  }
  return Buffer.concat(parts);
}

/** Once any library has touched `process.stdin`, reading a pipe that is still empty fails instead of waiting. */
function readWhenReady(fd: number, room: Buffer): number {
  for (;;) {
    try {
      return readSync(fd, room);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}

/** Reads text in whatever encoding it was saved. */
export function readTextFile(path: string, kind: FileKind): string {
  return decodeText(readFileBytes(path, kind));
}

/** Writes what standard output would get. If it fails, an earlier file of that name is left whole. */
export function writeTextFile(path: string, content: string, format: string): void {
  const text = printableAs(format, content);
  try {
    // A pipe or a device, such as /dev/stdout, must not be replaced by a file.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, text);
    else writeFileAtomic.sync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}
