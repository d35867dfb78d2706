import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { directoryText as t } from '../../../core/messages/directory.ts';
import { CollectButton } from '../collect/collect-form.tsx';
import { Collections } from '../collect/collections.tsx';
import { syncQuietly, useIsConnected } from '../companion.ts';
import { Members } from '../members/members.tsx';
import { Heading } from '../parts/heading.tsx';
import { Tabs } from '../parts/layout.tsx';
import { NeedsCompanion } from '../parts/needs-companion.tsx';
import { linkTo } from '../navigation.ts';
import { Profiles } from '../profiles/profiles.tsx';
import { EntryList } from '../directory/entry-list.tsx';
import { EntryDetail } from '../directory/entry-detail.tsx';
import { ImportButton } from '../directory/import-button.tsx';

const VIEWS = { entries: EntryList, collect: Collections, members: Members, profiles: Profiles };
const VIEW_NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];

export function Directory({ path: [step, id] }: { path: string[] }): JSX.Element {
  const isConnected = useIsConnected();
  const view = VIEW_NAMES.find((each) => each === step) ?? 'entries';
  // A crawl may have added entries since the last sync.
  useEffect(() => void (isConnected && syncQuietly()), [view]);
  if (view === 'entries' && id) return <EntryDetail key={id} id={id} />;
  const View = VIEWS[view];
  const tabs = VIEW_NAMES.map((each) => ({
    href: linkTo('directory', each),
    text: t(each),
    isCurrent: each === view,
  }));
  return (
    <>
      <Heading title={sectionName('directory')} lead={t('lead')}>
        <ImportButton />
        {isConnected && <CollectButton />}
      </Heading>
      <Tabs label={sectionName('directory')} tabs={tabs} />
      {view === 'entries' || view === 'members' ? (
        <View />
      ) : (
        <NeedsCompanion>
          <View />
        </NeedsCompanion>
      )}
    </>
  );
}
