import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LODGING_CLASSES } from '../../core/learn/presets.ts';
import { popupText as t } from '../../core/messages/popup.ts';
import { LODGING_MODEL, type Label } from '../../core/protocol/label.ts';
import { background } from '../client/background.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
import { NewClassForm } from './new-class-form.tsx';
import { Problem } from './problem.tsx';
import { classTitle } from '../ui/class-names.ts';

/** The menu's value for “new model”. It is empty, which no model's name can be. */
const NEW_MODEL = '';

export function LabelPanel({ tabId }: { tabId: number }): JSX.Element {
  const [model, setModel] = useState<string>(LODGING_MODEL);
  const [chosenScope, setScope] = useState<Label['scope'] | null>(null);
  const { run, problem } = useAction();
  const models = useLoaded(background.topicModels, { topics: ['models'] }).value ?? [];
  const held = useLoaded(() => background.labelOfTab(tabId, model), {
    inputs: [model],
    topics: ['labels'],
  }).value;
  const current = held?.model === model ? held : null;
  const scope = chosenScope ?? current?.scope ?? 'page';

  const isLodging = model === LODGING_MODEL;
  const classes: readonly string[] = isLodging
    ? LODGING_CLASSES
    : (models.find(({ name }) => name === model)?.classes ?? []);
  const label = (className: string, forModel = model): void =>
    run(async () =>
      setModel((await background.labelTab(tabId, { model: forModel, className, scope })).model),
    );

  return (
    <details class="panel" name="panel">
      <summary>{t('label')}</summary>
      <div class="stack">
        <div class="fields">
          <label>
            {t('model')}
            <select value={model} onChange={(event) => setModel(event.currentTarget.value)}>
              <option value={LODGING_MODEL}>{t('lodgingModel')}</option>
              {models.map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
              <option value={NEW_MODEL}>{t('newModel')}</option>
            </select>
          </label>
          <label>
            {t('appliesTo')}
            <select value={scope} onChange={(event) => setScope(event.currentTarget.value as Label['scope'])}>
              <option value="page">{t('thisPage')}</option>
              <option value="site">{t('wholeSite')}</option>
            </select>
          </label>
        </div>
        {classes.length > 0 && (
          <div class="classes" role="group" aria-label={t('classes')}>
            {classes.map((className) => (
              <button
                key={className}
                aria-pressed={current?.className === className}
                onClick={() => label(className)}
              >
                {classTitle(model, className)}
              </button>
            ))}
          </div>
        )}
        {!isLodging && <NewClassForm key={model} needsModel={model === NEW_MODEL} onCreate={label} />}
        <p class="outcome" role="status">
          {current && (
            <>
              {t(current.scope === 'site' ? 'labelledSite' : 'labelledPage', {
                name: classTitle(model, current.className),
              })}
              <button class="quiet" onClick={() => run(() => background.undoLabel(current.id))}>
                {t('undo')}
              </button>
            </>
          )}
          {!current && !isLodging && model !== NEW_MODEL && (
            <PredictedClass key={model} tabId={tabId} model={model} />
          )}
        </p>
        <Problem text={problem} />
      </div>
    </details>
  );
}

function PredictedClass({ tabId, model }: { tabId: number; model: string }): JSX.Element | null {
  const { value } = useLoaded(() => background.classifyTab(tabId, model), { topics: ['labels', 'models'] });
  if (!value) return null;
  return <span class="muted">{t(value.unlike ? 'guessUnlike' : 'guess', { name: value.className })}</span>;
}
