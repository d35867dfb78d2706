import type { JSX } from 'preact';
import { destinationText as t } from '../../../core/messages/look-up.ts';
import { settingsText } from '../../../core/messages/settings.ts';
import { background } from '../../client/background.ts';
import { useSourceNames } from '../../client/source-names.ts';
import { askConsent } from '../../consent.ts';
import type { Preferences } from '../../store/state.ts';
import { Checkbox } from '../parts/fields.tsx';
import { toastProblem } from '../parts/toast.tsx';

type Tick = JSX.TargetedEvent<HTMLInputElement>;

export const update = (changes: Partial<Preferences>): void =>
  void background.updatePreferences(changes).catch(toastProblem);

/** The hint beside the box says what is sent, so ticking it is consent. Firefox asks as well. */
function tickWithConsent(
  { currentTarget: box }: Tick,
  on: Partial<Preferences>,
  off: Partial<Preferences>,
): void {
  if (!box.checked) return update(off);
  void askConsent().then((agrees) =>
    agrees ? update({ ...on, mayAskSources: true }) : (box.checked = false),
  );
}

/** What the first-run page offers, and the settings keep. */
export function Switches({ linkMarks, loadsByItself }: Preferences): JSX.Element {
  return (
    <>
      <Checkbox
        label={t('loadsByItself')}
        hint={t('loadsByItselfHint', { sources: useSourceNames() })}
        checked={loadsByItself}
        onChange={(event) => tickWithConsent(event, { loadsByItself: true }, { loadsByItself: false })}
      />
      <Checkbox
        label={settingsText('linkMarks')}
        hint={settingsText('linkMarksHint')}
        checked={linkMarks}
        onChange={(event) => update({ linkMarks: event.currentTarget.checked })}
      />
    </>
  );
}

export function ConsentSwitch({ mayAskSources }: Preferences): JSX.Element {
  return (
    <Checkbox
      label={t('mayAskSources')}
      hint={t('mayAskSourcesHint', { sources: useSourceNames() })}
      checked={mayAskSources}
      onChange={(event) => tickWithConsent(event, {}, { mayAskSources: false, loadsByItself: false })}
    />
  );
}
