import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { trainingText as t } from '../../../core/messages/training.ts';
import type { Prediction } from '../../../core/protocol/model.ts';
import { background } from '../../client/background.ts';
import { isWebAddress } from '../../ui/format.ts';
import { classTitle } from '../../ui/class-names.ts';
import type { FormValues } from '../form-values.ts';
import { formatPercent } from '../format.ts';
import { TextArea } from '../parts/fields.tsx';
import { Bars } from '../parts/figures.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import type { ModelProps } from './model-props.ts';

export function TryModel({ model: { name } }: ModelProps): JSX.Element {
  const [prediction, setPrediction] = useState<Prediction | null>(null);
  const classify = async (values: FormValues): Promise<void> => {
    const text = values.text('sample');
    const sample = isWebAddress(text) && !/\s/.test(text) ? { url: text } : { text };
    setPrediction(null);
    setPrediction(await background.companion('models/classify', { model: name, ...sample }));
  };
  return (
    <Card title={t('tryIt')}>
      <div class="columns">
        <Form submit={t('classify')} onSubmit={classify}>
          <TextArea name="sample" label={t('sample')} rows={3} required />
        </Form>
        <div class="stack" role="status">
          {prediction?.unlike && <p class="note tone-unsure">{t('unlike')}</p>}
          {prediction && (
            <Bars
              counts={Object.fromEntries(prediction.scores.map(({ className, score }) => [className, score]))}
              nameOf={(className) => classTitle(name, className)}
              format={formatPercent}
              none={t('untrained')}
            />
          )}
          {!!prediction?.words.length && <small>{t('words', { words: prediction.words.join(', ') })}</small>}
        </div>
      </div>
    </Card>
  );
}
