import type { JSX } from 'preact';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { useIsConnected, useRoute } from '../companion.ts';
import { Heading } from '../parts/heading.tsx';
import { Show } from '../parts/layout.tsx';
import { BrowserSources } from './browser-sources.tsx';
import { Browsing } from './browsing.tsx';
import { Pairing } from './pairing.tsx';
import { Politeness } from './politeness.tsx';
import { Sources } from './sources.tsx';
import { Storage } from './storage.tsx';

export function Settings(): JSX.Element {
  return (
    <>
      <Heading title={sectionName('settings')} />
      <Pairing />
      <Browsing />
      {useIsConnected() && <CompanionSettings />}
      <BrowserSources />
      <Storage />
    </>
  );
}

function CompanionSettings(): JSX.Element {
  return (
    <Show loaded={useRoute('settings/get', {})}>
      {(settings) => (
        <>
          <Sources settings={settings} />
          <Politeness settings={settings} />
        </>
      )}
    </Show>
  );
}
