import type { profileRoutes } from '../../../core/protocol/routes/profiles.ts';
import type { Handlers } from './handlers.ts';

export const profileHandlers: Handlers<typeof profileRoutes> = {
  async 'profiles/list'({ withOverture }, { home }) {
    const { listProfiles } = await import('../../models/load-profiles.ts');
    const listing = listProfiles(home);
    if (!withOverture)
      for (const each of listing.profiles) each.profile = { ...each.profile, overture: undefined };
    return listing;
  },
  async 'profiles/save'({ profile }, { home }) {
    const { saveProfile } = await import('../../models/save-profile.ts');
    saveProfile(profile, profile.name, home);
  },
  async 'profiles/delete'({ name }, { home }) {
    const { deleteProfile } = await import('../../models/save-profile.ts');
    deleteProfile(name, home);
  },
  async 'profiles/propose'(request, { db, home }) {
    const { loadProfile } = await import('../../models/load-profiles.ts');
    const { proposalsFrom, storedSamples } = await import('../../learn/word-samples.ts');
    const profile = loadProfile(request.profile, home);
    return proposalsFrom(profile, await storedSamples(db, profile));
  },
};
