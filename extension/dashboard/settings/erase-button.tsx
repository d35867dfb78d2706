import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { UserError } from '../../../core/errors.ts';
import { settingsText as t } from '../../../core/messages/settings.ts';
import { background } from '../../client/background.ts';
import { ConnectionError } from '../../connection.ts';
import { describeProblem } from '../../ui/connection-text.ts';
import { ConnectionContext, refresh } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { DeleteButton } from '../parts/buttons.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { toast } from '../parts/toast.tsx';

async function erase(values: FormValues): Promise<void> {
  const inCompanion = values.isTicked('inCompanion');
  await background.deleteEverything({ inCompanion }).catch((error: unknown) => {
    throw error instanceof ConnectionError
      ? new UserError(`${t('notErased')} ${describeProblem(error)}`)
      : error;
  });
  refresh();
  toast(t(inCompanion ? 'erasedEverywhere' : 'erasedHere'));
}

export function EraseButton(): JSX.Element {
  // A companion that is stopped has the data all the same.
  const isPaired = Boolean(useContext(ConnectionContext)?.port);
  return (
    <DeleteButton
      text={t('erase')}
      question={t('eraseQuestion')}
      consequence={t('eraseConsequence')}
      onSubmit={erase}
    >
      {isPaired ? (
        <>
          <Checkbox name="inCompanion" label={t('eraseCompanion')} hint={t('eraseCompanionHint')} />
          <p>{t('eraseLeaves')}</p>
          <p>{t('eraseOnlyHere')}</p>
        </>
      ) : (
        <p>{t('eraseUnpaired')}</p>
      )}
    </DeleteButton>
  );
}
