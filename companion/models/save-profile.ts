import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import type { Profile } from '../../core/profiles/profiles.ts';
import { fileError } from '../inputs/files.ts';
import { hasUserProfile, isProfilePath, requireTitleWords, userProfileFile } from './load-profiles.ts';

/** Writes a profile to a file, or under a name in the data folder, and gives the path. */
export function saveProfile(profile: Profile, nameOrFile: string, home: string): string {
  requireTitleWords(profile, `The profile "${profile.name}"`);
  const file = isProfilePath(nameOrFile) ? nameOrFile : userProfileFile(nameOrFile, home);
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.new`, `${JSON.stringify(profile, null, 2)}\n`);
    renameSync(`${file}.new`, file);
  } catch (error) {
    throw fileError('write', file, error);
  }
  return file;
}

/** Deleting the user's version of a built-in profile brings the built-in one back. */
export function deleteProfile(name: string, home: string): void {
  if (!hasUserProfile(name, home)) throw new UserError(fileProblem('notOwnProfile', { name }));
  rmSync(userProfileFile(name, home));
}
