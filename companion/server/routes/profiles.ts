import type { profileRoutes } from '../../../core/protocol/routes/profiles.ts';
import type { Handlers } from '../handlers.ts';

export const profileHandlers: Handlers<typeof profileRoutes> = {
  async 'profiles/list'(_, { home }) {
    const { listProfiles } = await import('../../profiles/load.ts');
    return listProfiles(home);
  },
  async 'profiles/save'({ profile }, { home }) {
    const { saveProfile } = await import('../../profiles/save.ts');
    saveProfile(profile, profile.name, home);
    return {};
  },
  async 'profiles/delete'({ name }, { home }) {
    const { deleteProfile } = await import('../../profiles/save.ts');
    deleteProfile(name, home);
    return {};
  },
  async 'profiles/propose'(request, { db, home }) {
    const { loadProfile } = await import('../../profiles/load.ts');
    const { proposalsFrom, storedSamples } = await import('../../profiles/word-samples.ts');
    const profile = loadProfile(request.profile, home);
    return proposalsFrom(profile, await storedSamples(db, profile));
  },
};
