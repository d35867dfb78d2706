import type { JSX } from 'preact';
import { popupText as t } from '../../core/messages/popup.ts';

interface Props {
  /** Whether the class is the first of a new model, which needs a name too. */
  needsModel: boolean;
  onCreate(className: string, model?: string): void;
}

export function NewClassForm({ needsModel, onCreate }: Props): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    onCreate(String(fields.get('class')), needsModel ? String(fields.get('model')) : undefined);
    event.currentTarget.reset();
  };
  return (
    <form class="fields" onSubmit={submit}>
      {needsModel && (
        <label>
          {t('modelName')}
          <input name="model" required maxLength={200} autocomplete="off" />
        </label>
      )}
      <label>
        {t('newClass')}
        <input name="class" required maxLength={200} autocomplete="off" />
      </label>
      <button>{t('addAndLabel')}</button>
    </form>
  );
}
