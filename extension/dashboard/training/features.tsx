import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t, wordTypeName } from '../../../core/messages/training.ts';
import { PRESET_NAMES, WORD_TYPES, type ModelSettings } from '../../../core/protocol/model.ts';
import type { SettingChanges } from '../../../core/learn/presets.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { Group, optionsOf, Select, Checkbox, NumberInput } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Icon } from '../parts/icon.tsx';
import { Card } from '../parts/layout.tsx';
import { toast } from '../parts/toast.tsx';
import type { ModelProps } from './model-props.ts';

export function Features({ model: { name, settings } }: ModelProps): JSX.Element {
  // A preset also clears what was typed and not saved, when the saved settings stay the same.
  const [resets, setResets] = useState(0);
  const update = async (changes: SettingChanges): Promise<void> => {
    await change('models/update', { model: name, ...changes });
    toast(common('saved'), () => change('models/update', { model: name, settings }));
  };
  const presets = PRESET_NAMES.map((preset) => (
    <ActionButton
      key={preset}
      text={t(preset)}
      onPress={() => update({ preset }).then(() => setResets((count) => count + 1))}
    />
  ));
  return (
    <Card title={t('featuresTitle')} hint={t('featuresHint')} actions={presets}>
      <Form onSubmit={(values) => update({ settings: settingsOf(values) })}>
        <Fields key={JSON.stringify([settings, resets])} {...settings} />
      </Form>
    </Card>
  );
}

function Fields({
  learner,
  urlWeight,
  minLength,
  minCount,
  tags,
  wordTypes,
  selfTeach,
}: ModelSettings): JSX.Element {
  return (
    <>
      <div class="fields">
        <Select
          name="learner"
          label={t('learner')}
          options={optionsOf(['linear', 'bayes'] as const, t)}
          chosen={learner}
        />
        <NumberInput name="urlWeight" min={0} step="any" label={t('urlWeight')} current={urlWeight} />
        <NumberInput name="minLength" min={1} label={t('minLength')} current={minLength} />
        <NumberInput name="minCount" min={1} label={t('minCount')} current={minCount} />
      </div>
      <Tags tags={tags} />
      <Group label={t('wordTypes')} hint={t('wordTypesHint')}>
        {WORD_TYPES.map((type) => (
          <Checkbox
            key={type}
            name="wordTypes"
            value={type}
            label={wordTypeName(type)}
            defaultChecked={wordTypes.includes(type)}
          />
        ))}
      </Group>
      <Checkbox name="selfTeach" label={t('selfTeach')} defaultChecked={selfTeach} />
    </>
  );
}

function Tags({ tags }: Pick<ModelSettings, 'tags'>): JSX.Element {
  const keyed = (tag: ModelSettings['tags'][number]): typeof tag & { key: string } => ({
    ...tag,
    key: crypto.randomUUID(),
  });
  const [rows, setRows] = useState(() => tags.map(keyed));
  return (
    <Group label={t('tags')} hint={t('tagsHint')}>
      <div class="tags">
        {rows.map(({ key, selector, weight }, index) => {
          const name = t('tagNumber', { number: index + 1 });
          return (
            <div key={key}>
              <input name="selector" aria-label={name} defaultValue={selector} required spellcheck={false} />
              <input
                name="weight"
                aria-label={t('weightNumber', { number: index + 1 })}
                type="number"
                min={0}
                step="any"
                defaultValue={String(weight)}
                required
              />
              <button
                type="button"
                class="quiet"
                aria-label={common('actionOn', { action: common('remove'), subject: name })}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              >
                <Icon name="close" />
              </button>
            </div>
          );
        })}
        <button
          type="button"
          class="quiet"
          onClick={() => setRows([...rows, keyed({ selector: '', weight: 2 })])}
        >
          <Icon name="add" />
          {t('addTag')}
        </button>
      </div>
    </Group>
  );
}

function settingsOf(values: FormValues): Partial<ModelSettings> {
  const weights = values.all('weight');
  return {
    learner: values.choice('learner'),
    urlWeight: values.number('urlWeight'),
    minLength: values.number('minLength'),
    minCount: values.number('minCount'),
    tags: values.all('selector').map((selector, index) => ({ selector, weight: Number(weights[index]) })),
    wordTypes: values.all('wordTypes'),
    selfTeach: values.isTicked('selfTeach'),
  };
}
