import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { profilesText as t } from '../../../core/messages/profiles.ts';
import type { RouteResponse } from '../../../core/protocol/routes/api.ts';
import type { Profile } from '../../../core/protocol/profile.ts';
import { titleOf } from '../../ui/class-names.ts';
import { listOf } from '../../ui/sources.tsx';
import { change, useRoute } from '../companion.ts';
import { download } from '../files.ts';
import { formatLanguage } from '../format.ts';
import { ActionButton, DialogButton } from '../parts/buttons.tsx';
import { Chip, EditedChip } from '../parts/chip.tsx';
import { Card, Show, Warnings } from '../parts/layout.tsx';
import { toast } from '../parts/toast.tsx';
import { AddProfile } from './add-profile.tsx';
import { ProfileFields, profileOf } from './profile-fields.tsx';
import { ProposalFields, withTickedProposals } from './proposals.tsx';

type Listed = RouteResponse<'profiles/list'>['profiles'][number];

export function Profiles(): JSX.Element {
  return (
    <Show loaded={useRoute('profiles/list', { withOverture: true })}>
      {({ profiles, problems }) => (
        <>
          <div class="heading">
            <p class="muted">{t('lead')}</p>
            <AddProfile taken={profiles.map(({ profile }) => profile.name)} />
          </div>
          <Warnings warnings={problems} />
          {profiles.map((listed) => (
            <ProfileCard key={listed.profile.name} {...listed} />
          ))}
        </>
      )}
    </Show>
  );
}

function ProfileCard({ profile, builtIn, own }: Listed): JSX.Element {
  const { name } = profile;
  const subject = titleOf(name);
  const restore = (): Promise<unknown> =>
    own ? change('profiles/save', { profile }) : change('profiles/delete', { name });
  const save = async (changed: Profile): Promise<void> => {
    if (changed === profile) return;
    await change('profiles/save', { profile: changed });
    toast(common('saved'), restore);
  };
  const remove = (): Promise<void> =>
    change('profiles/delete', { name }).then(() => toast(t('deleted', { name }), restore));
  const exportFile = async (): Promise<void> =>
    download(`${name}.json`, 'application/json', [JSON.stringify(profile, null, 2)]);
  const hint = (
    <span class="row">
      {own ? <EditedChip text={t(builtIn ? 'edited' : 'own')} /> : <Chip tone="plain">{t('builtIn')}</Chip>}
      {listOf(Object.keys(profile.words).map(formatLanguage))}
    </span>
  );
  return (
    <Card title={subject} hint={hint}>
      <div class="row">
        <DialogButton
          text={common('edit')}
          subject={subject}
          title={subject}
          onSubmit={(values) => save({ ...profile, ...profileOf(values, profile) })}
        >
          <ProfileFields profile={profile} />
        </DialogButton>
        <DialogButton
          text={t('propose')}
          subject={subject}
          submit={t('addTicked')}
          onSubmit={(values) => save(withTickedProposals(profile, values))}
        >
          <ProposalFields profile={name} />
        </DialogButton>
        <ActionButton text={common('export')} subject={subject} onPress={exportFile} />
        {own && (
          <ActionButton
            variant="danger"
            text={builtIn ? common('reset') : common('delete')}
            subject={subject}
            onPress={remove}
          />
        )}
      </div>
    </Card>
  );
}
