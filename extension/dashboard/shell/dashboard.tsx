import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { common, sectionName } from '../../../core/messages/dashboard.ts';
import { ConnectionContext, useConnection } from '../companion.ts';
import { Crawls } from '../crawls/crawls.tsx';
import { Destinations } from '../destinations/destinations.tsx';
import { Directory } from './directory-section.tsx';
import { focusHeading } from '../parts/heading.tsx';
import { Icon } from '../parts/icon.tsx';
import { Toast } from '../parts/toast.tsx';
import { linkTo, usePath } from '../navigation.ts';
import { Settings } from '../settings/settings.tsx';
import '../styles/all.css';
import { Training } from '../training/training.tsx';

const SCREENS = {
  destinations: Destinations,
  crawls: Crawls,
  directory: Directory,
  training: Training,
  settings: Settings,
};
const SECTIONS = Object.keys(SCREENS) as (keyof typeof SCREENS)[];

export function Dashboard(): JSX.Element {
  const [first, ...path] = usePath();
  const connection = useConnection();
  const section = SECTIONS.find((each) => each === first) ?? 'directory';
  const Screen = SCREENS[section];
  const isConnected = connection?.status === 'connected';
  useEffect(() => void (document.title = `${sectionName(section)} · Noren`), [section]);

  return (
    <ConnectionContext.Provider value={connection}>
      <div class="shell">
        <header class="sidebar">
          <button class="skip" onClick={focusHeading}>
            {common('skip')}
          </button>
          <p class="brand">
            <img src="/icon/noren.svg" alt="" />
            Noren
          </p>
          <nav aria-label={common('sections')}>
            {SECTIONS.map((each) => (
              <a key={each} href={linkTo(each)} aria-current={each === section ? 'page' : undefined}>
                <Icon name={each} />
                {sectionName(each)}
              </a>
            ))}
          </nav>
          <div class="sidebar-foot">
            <p role="status" class={isConnected ? 'tone-official' : 'tone-plain'}>
              {connection && <Icon name={isConnected ? 'done' : 'off'} />}
              {connection && common(isConnected ? 'connected' : 'notConnected')}
            </p>
            <a href="/welcome.html">{common('guide')}</a>
          </div>
        </header>
        <main>
          <Screen path={path} />
          <Toast />
        </main>
      </div>
    </ConnectionContext.Provider>
  );
}
