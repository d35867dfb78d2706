import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { LOCALES } from '../../../core/messages/locales.ts';
import { settingsText as t } from '../../../core/messages/settings.ts';
import { background } from '../../client/background.ts';
import type { Preferences } from '../../store/state.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { localeName } from '../../ui/i18n.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { optionsOf, Select, type Option } from '../parts/fields.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { toast } from '../parts/toast.tsx';
import { ConsentSwitch, Switches, update } from './switches.tsx';

/** A new language redraws the whole screen, which would drop the focus. */
let menuHadFocus = false;

function chooseLanguage(language: Preferences['language']): void {
  menuHadFocus = true;
  update({ language });
}

function restoreFocus(holder: HTMLElement | null): void {
  if (!holder) return;
  if (menuHadFocus) holder.querySelector('select')?.focus();
  menuHadFocus = false;
}

export function Browsing(): JSX.Element {
  const loaded = useLoaded(() => background.preferences(), { topics: ['preferences'] });
  const languages: Option<Preferences['language']>[] = [
    ['auto', t('auto')],
    ...optionsOf(LOCALES, localeName),
  ];
  return (
    <Card title={t('browsing')}>
      <Show loaded={loaded}>
        {(preferences) => (
          <>
            <div class="filters" ref={restoreFocus}>
              <Select
                label={t('language')}
                options={languages}
                chosen={preferences.language}
                onChoose={chooseLanguage}
              />
            </div>
            <Switches {...preferences} />
            <ConsentSwitch {...preferences} />
            <PausedSites sites={preferences.pausedSites} />
          </>
        )}
      </Show>
    </Card>
  );
}

function PausedSites({ sites }: { sites: string[] }): JSX.Element {
  const resume = async (site: string): Promise<void> => {
    await background.setPaused(site, false);
    toast(t('resumed', { site }), () => background.setPaused(site, true));
  };
  return (
    <div class="field">
      <h3>{t('pausedSites')}</h3>
      {sites.length === 0 && <small>{t('noPausedSites')}</small>}
      {sites.map((site) => (
        <p key={site} class="row">
          {site}
          <ActionButton variant="quiet" text={common('resume')} subject={site} onPress={() => resume(site)} />
        </p>
      ))}
    </div>
  );
}
