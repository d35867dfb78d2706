import { codeOf, messageOf, UserError } from '../../core/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function fileError(action: 'read' | 'write', path: string, error: unknown): UserError {
  return new UserError(`Cannot ${action} ${path}: ${CAUSES[codeOf(error) ?? ''] ?? messageOf(error)}.`);
}
