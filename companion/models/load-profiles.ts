import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { messageOf, UserError } from '../../core/errors.ts';
import { fileProblem } from '../../core/messages/english.ts';
import { PROFILE_VERSION, ProfileSchema, type Profile } from '../../core/protocol/profile.ts';
import { builtInProfiles, profileWords } from '../../core/profiles/profiles.ts';
import type { RouteResponse } from '../../core/protocol/routes/api.ts';
import { readTextFile } from '../inputs/files.ts';
import { dataHome } from '../paths.ts';

export const profilesFolder = (home: string): string => join(home, 'profiles');
export const userProfileFile = (name: string, home: string): string =>
  join(profilesFolder(home), `${name}.json`);

export const hasUserProfile = (name: string, home: string): boolean =>
  existsSync(userProfileFile(name, home));
export const isProfilePath = (nameOrFile: string): boolean => /[\\/]|\.json$/i.test(nameOrFile);

export function profileNames(home = dataHome()): string[] {
  const files = existsSync(profilesFolder(home)) ? readdirSync(profilesFolder(home)).sort() : [];
  const own = files.filter((file) => file.endsWith('.json')).map((file) => basename(file, '.json'));
  return [...new Set([...builtInProfiles.map((profile) => profile.name), ...own])];
}

/** A JSON file, a profile in the data folder, or a built-in one, in that order. */
export function loadProfile(nameOrFile = 'lodging', home = dataHome()): Profile {
  if (isProfilePath(nameOrFile)) return readProfile(nameOrFile);
  // The file's name is what the user types, so it wins over a name left in a copied profile.
  if (hasUserProfile(nameOrFile, home))
    return { ...readProfile(userProfileFile(nameOrFile, home)), name: nameOrFile };
  const builtIn = builtInProfiles.find((profile) => profile.name === nameOrFile);
  if (builtIn) return builtIn;
  throw new UserError(
    fileProblem('unknownProfile', { name: nameOrFile, profiles: profileNames(home).join(', ') }),
  );
}

function readProfile(file: string): Profile {
  const content = parseObject(readTextFile(file, 'profile'), file);
  if ('version' in content && Number(content.version) > PROFILE_VERSION) {
    throw new UserError(fileProblem('newerProfile', { file, version: String(content.version) }));
  }
  const parsed = v.safeParse(ProfileSchema, {
    name: basename(file)
      .replace(/\.json$/i, '')
      .replace(/[^\p{L}\p{N}_-]+/gu, ' ')
      .trim(),
    ...content,
  });
  if (!parsed.success)
    throw new UserError(fileProblem('notAProfile', { file, cause: describeIssue(parsed.issues[0]) }));
  requireTitleWords(parsed.output, file);
  return parsed.output;
}

export function requireTitleWords(profile: Profile, subject: string): void {
  if (profileWords(profile, 'title').length > 0) return;
  throw new UserError(fileProblem('noTitleWords', { profile: subject }));
}

/** A broken file is reported, and does not hide the other profiles. */
export function listProfiles(home: string): RouteResponse<'profiles/list'> {
  const listing: RouteResponse<'profiles/list'> = { profiles: [], problems: [] };
  for (const name of profileNames(home)) {
    try {
      const builtIn = builtInProfiles.some((profile) => profile.name === name);
      listing.profiles.push({ profile: loadProfile(name, home), builtIn, own: hasUserProfile(name, home) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      listing.problems.push(error.message);
    }
  }
  return listing;
}

function parseObject(text: string, file: string): object {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    throw new UserError(
      fileProblem('profileNotJson', { file, detail: messageOf(error).replace(/\s+/g, ' ') }),
    );
  }
  if (typeof content === 'object' && content !== null && !Array.isArray(content)) return content;
  throw new UserError(`${file} is not a profile: it must hold one JSON object`);
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = `"${v.getDotPath(issue)}"`;
  if (issue.expected === 'never') return fileProblem('unknownField', { field });
  return issue.input === undefined ? fileProblem('missingField', { field }) : `${field}: ${issue.message}`;
}
