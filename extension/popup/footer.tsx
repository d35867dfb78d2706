import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { connectionText } from '../../core/messages/connection.ts';
import { popupText as t } from '../../core/messages/popup.ts';
import type { TabView } from '../background/tabs.ts';
import type { Connection } from '../connection.ts';
import { askConsent } from '../consent.ts';
import { background } from '../client/background.ts';
import { useLoaded } from '../ui/hooks.ts';

export function Footer({ view }: { view: TabView }): JSX.Element {
  const connection = useLoaded(background.connection, { topics: ['connection'] }).value;
  const pausable = view.state === 'judged' && !view.isPrivate ? view.site : null;
  return (
    <footer>
      {pausable && connection && <ConnectionNote {...connection} />}
      <div class="links">
        <button
          class="quiet"
          onClick={() => void browser.runtime.openOptionsPage().then(() => window.close())}
        >
          {t('dashboard')}
        </button>
        {pausable && (
          <button class="quiet" onClick={() => void background.setPaused(pausable, true)}>
            {t('pause')}
          </button>
        )}
      </div>
    </footer>
  );
}

function ConnectionNote({ status, waiting }: Connection): JSX.Element | null {
  if (status === 'connected') return null;
  if (status === 'unpaired') {
    return (
      <p class="muted">
        {t('unpaired')}{' '}
        <a href="/welcome.html" target="_blank">
          {t('addCompanion')}
        </a>
      </p>
    );
  }
  return (
    <p class="muted">
      {connectionText(status)} {waiting > 0 && t('waiting', { count: waiting })}
      {status === 'needs-consent' && (
        <button class="quiet" onClick={() => void askConsent().then(() => background.syncNow())}>
          {t('allow')}
        </button>
      )}
    </p>
  );
}
