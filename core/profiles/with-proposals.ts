import type { ProposedWord } from '../protocol/routes/profiles.ts';
import type { Profile } from '../protocol/profile.ts';

export function withProposals(profile: Profile, proposals: ProposedWord[]): Profile {
  const words = structuredClone(profile.words);
  for (const { language, role, word } of proposals) {
    words[language] ??= {
      search: [],
      title: [],
      plural: [],
      topic: [],
      hallmarks: [],
      sections: [],
      voice: [],
    };
    words[language][role].push(word);
  }
  return { ...profile, words };
}
