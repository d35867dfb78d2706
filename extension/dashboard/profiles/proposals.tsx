import type { JSX } from 'preact';
import { profilesText as t, wordRoleName } from '../../../core/messages/profiles.ts';
import type { Profile } from '../../../core/protocol/profile.ts';
import { withProposals } from '../../../core/profiles/with-proposals.ts';
import type { ProposedWord } from '../../../core/protocol/routes/profiles.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import type { FormValues } from '../form-values.ts';
import { formatLanguage } from '../format.ts';
import { Checkbox } from '../parts/fields.tsx';
import { Empty, Show } from '../parts/layout.tsx';

export function ProposalFields({ profile }: { profile: string }): JSX.Element {
  return (
    <Show loaded={useLoaded(() => background.companion('profiles/propose', { profile }))}>
      {({ words, businessSites, otherSites }) => (
        <>
          <p class="muted">{t('proposeHint', { sites: businessSites, others: otherSites })}</p>
          {words.length === 0 && <Empty text={t('noProposals')} />}
          {words.map((proposal, index) => (
            <Checkbox
              key={index}
              name="words"
              value={JSON.stringify(proposal)}
              label={proposal.word}
              hint={describe(proposal)}
            />
          ))}
        </>
      )}
    </Show>
  );
}

function describe({ role, language, sites, otherSites }: ProposedWord): string {
  return t('proposal', {
    role: wordRoleName(role),
    language: formatLanguage(language),
    sites,
    others: otherSites,
  });
}

/** The same profile when nothing is ticked. */
export function withTickedProposals(profile: Profile, values: FormValues): Profile {
  const ticked = values.all('words').map((word): ProposedWord => JSON.parse(word));
  return ticked.length > 0 ? withProposals(profile, ticked) : profile;
}
