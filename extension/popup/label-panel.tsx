import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LODGING_CLASSES } from '../../core/learn/presets.ts';
import { popupText as t } from '../../core/messages/popup.ts';
import { LODGING_MODEL, type Label } from '../../core/protocol/label.ts';
import type { DoubtedLabel } from '../background/doubted-label.ts';
import { background } from '../client/background.ts';
import type { ModelInfo } from '../store/schema.ts';
import { classTitle } from '../ui/class-names.ts';
import { useAction, useLoaded } from '../ui/hooks.ts';
import { LabelQuestion, ShortcutQuestion } from './label-question.tsx';
import { NewClassForm } from './new-class-form.tsx';
import { Problem } from './problem.tsx';
import { TopicGuess } from './topic-guess.tsx';

/** The menu's value for “new model”. It is empty, which no model's name can be. */
const NEW_MODEL = '';

type Scope = Label['scope'];

export function LabelPanel({ tabId }: { tabId: number }): JSX.Element | null {
  const [picked, setPicked] = useState<string | null>(null);
  const { value } = useLoaded(() => Promise.all([background.topicModels(), background.chosenModel()]), {
    topics: ['models'],
  });
  if (!value) return null;
  const [models, remembered] = value;
  const model = picked ?? remembered;
  const topic = models.find(({ name }) => name === model) ?? models[0];
  const choose = (name: string): void => {
    setPicked(name);
    if (name !== NEW_MODEL) void background.chooseModel(name);
  };
  return (
    <>
      <ShortcutQuestion tabId={tabId} />
      {topic && <TopicGuess key={topic.name} tabId={tabId} model={topic.name} />}
      <details class="panel" name="panel">
        <summary>{t('label')}</summary>
        <LabelForm tabId={tabId} models={models} model={model} onModel={choose} />
      </details>
    </>
  );
}

interface FormProps {
  tabId: number;
  models: ModelInfo[];
  model: string;
  onModel(name: string): void;
}

function LabelForm({ tabId, models, model, onModel }: FormProps): JSX.Element {
  const [chosenScope, setScope] = useState<Scope | null>(null);
  /** The site label that was just made of the page's, which going back to “this page” undoes. */
  const [widenedId, setWidenedId] = useState<string | null>(null);
  const [doubted, setDoubted] = useState<DoubtedLabel | null>(null);
  const { run, problem } = useAction();
  const held = useLoaded(() => background.labelOfTab(tabId, model), {
    inputs: [model],
    topics: ['labels'],
  }).value;
  const current = held?.model === model ? held : null;
  const scope = chosenScope ?? current?.scope ?? 'page';
  const isLodging = model === LODGING_MODEL;
  const classes = isLodging ? LODGING_CLASSES : (models.find(({ name }) => name === model)?.classes ?? []);

  const save = async (className: string, newModel?: string): Promise<void> => {
    setDoubted(null);
    const choice = { model: newModel ?? model, className, scope, isNewModel: newModel !== undefined };
    onModel((await background.labelTab(tabId, choice)).model);
  };
  const pickClass = async (className: string): Promise<void> => {
    const objection = isLodging ? await background.objectionToLabel(tabId, className) : null;
    if (objection) setDoubted({ className, objection });
    else await save(className);
  };
  const pickScope = async (next: Scope): Promise<void> => {
    setScope(next);
    // The label on show may be a moment behind a click on a class.
    const label = await background.labelOfTab(tabId, model);
    if (next === 'site' && label?.scope === 'page')
      setWidenedId((await background.labelTab(tabId, { model, className: label.className, scope: next })).id);
    if (next === 'page' && label && label.id === widenedId) await background.undoLabel(label.id);
  };
  const undo = (id: string): Promise<void> => background.undoLabel(id).then(() => setScope(null));

  return (
    <div class="stack">
      <div class="fields">
        <label>
          {t('model')}
          <select
            value={model}
            onChange={(event) => {
              onModel(event.currentTarget.value);
              setScope(null);
              setDoubted(null);
            }}
          >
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
          <select
            value={scope}
            onChange={({ currentTarget: { value } }) => run(() => pickScope(value as Scope))}
          >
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
              aria-pressed={current?.className === className && current.scope === scope}
              onClick={({ detail }) => detail < 2 && run(() => pickClass(className))}
            >
              {classTitle(model, className)}
            </button>
          ))}
        </div>
      )}
      {doubted && (
        <LabelQuestion
          objection={doubted.objection}
          onLabel={() => run(() => save(doubted.className))}
          onLeave={() => setDoubted(null)}
        />
      )}
      {!isLodging && (
        <NewClassForm
          key={model}
          needsModel={model === NEW_MODEL}
          onCreate={(className, newModel) => run(() => save(className, newModel))}
        />
      )}
      <p class="outcome" role="status">
        {current && (
          <>
            {t(current.scope === 'site' ? 'labelledSite' : 'labelledPage', {
              name: classTitle(model, current.className),
            })}
            <button class="quiet" onClick={({ detail }) => detail < 2 && run(() => undo(current.id))}>
              {t('undo')}
            </button>
          </>
        )}
      </p>
      <Problem text={problem} />
    </div>
  );
}
