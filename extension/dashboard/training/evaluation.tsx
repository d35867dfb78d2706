import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { trainingText as t } from '../../../core/messages/training.ts';
import { formatNumber } from '../../../core/messages/translator.ts';
import type { RouteResponse } from '../../../core/protocol/routes/api.ts';
import type { Evaluation as Scores } from '../../../core/protocol/model.ts';
import { background } from '../../client/background.ts';
import { classTitle } from '../../ui/class-names.ts';
import { download } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { formatPercent } from '../format.ts';
import { NumberInput } from '../parts/fields.tsx';
import { Figures } from '../parts/figures.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import { PageName, Pager, Table, usePaging } from '../parts/table.tsx';
import type { ModelProps } from './model-props.ts';

interface Props {
  scores: Scores;
  nameOf(className: string): string;
}

const percent = (share: number): string => formatPercent(share, 1);

export function Evaluation({ model: { name, revision } }: ModelProps): JSX.Element {
  const [result, setResult] = useState<(RouteResponse<'models/evaluate'> & { revision: number }) | null>(
    null,
  );
  const evaluate = async (values: FormValues): Promise<void> =>
    setResult({
      ...(await background.companion('models/evaluate', { model: name, folds: values.number('folds') })),
      revision,
    });
  const save = result && (
    <button type="button" onClick={() => download(`${name}-evaluation.html`, 'text/html', [result.html])}>
      {common('saveReport')}
    </button>
  );
  const props = result && {
    scores: result.evaluation,
    nameOf: (className: string) => classTitle(name, className),
  };
  return (
    <>
      <Card title={t('crossValidation')} hint={t('evaluateHint')}>
        <div class="one-line">
          <Form submit={t('evaluate')} onSubmit={evaluate} otherButtons={save}>
            <NumberInput name="folds" min={2} max={20} defaultValue="5" label={t('folds')} />
          </Form>
        </div>
        {result && result.revision !== revision && <p role="status">{t('staleScores')}</p>}
      </Card>
      {props && (
        <>
          <Summary {...props} />
          <Matrix {...props} />
          <Mistakes {...props} />
        </>
      )}
    </>
  );
}

function Summary({ scores, nameOf }: Props): JSX.Element {
  return (
    <Card title={t('scores')}>
      <div role="status">
        <Figures
          figures={[
            [common('pages'), scores.pages],
            [t('accuracy'), percent(scores.accuracy)],
            [t('precision'), percent(scores.precision)],
            [t('recall'), percent(scores.recall)],
            [t('macroF'), percent(scores.macroF)],
          ]}
        />
      </div>
      <Table
        label={t('scores')}
        rows={scores.classes}
        keyOf={({ className }) => className}
        columns={[
          { title: common('className'), kind: 'main', cell: ({ className }) => nameOf(className) },
          { title: common('pages'), kind: 'number', cell: ({ pages }) => pages },
          { title: t('precision'), kind: 'number', cell: ({ precision }) => percent(precision) },
          { title: t('recall'), kind: 'number', cell: ({ recall }) => percent(recall) },
          { title: t('f'), kind: 'number', cell: ({ f }) => percent(f) },
        ]}
      />
    </Card>
  );
}

function Matrix({ scores: { classes, confusion }, nameOf }: Props): JSX.Element {
  return (
    <Card title={t('matrix')} hint={t('matrixHint')}>
      <div class="matrix-frame" role="region" aria-label={t('matrix')} tabIndex={0}>
        <table class="matrix">
          <thead>
            <tr>
              <th scope="col" class="corner">
                {t('predicted')} →<br />
                {t('actual')} ↓
              </th>
              {classes.map(({ className }) => (
                <th key={className} scope="col">
                  {nameOf(className)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {classes.map(({ className, pages }, actual) => (
              <tr key={className}>
                <th scope="row">{nameOf(className)}</th>
                {confusion[actual]?.map((count, predicted) => (
                  <td
                    key={predicted}
                    class={predicted === actual ? 'right' : count === 0 ? 'muted' : undefined}
                    style={{ '--share': String(Math.sqrt(count / (pages || 1))) }}
                  >
                    {formatNumber(count)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}

function Mistakes({ scores: { mistakes }, nameOf }: Props): JSX.Element | null {
  const paging = usePaging();
  if (mistakes.length === 0) return null;
  const rows = mistakes.slice(paging.range.offset).slice(0, paging.range.limit);
  return (
    <Card title={t('mistakes')}>
      <Table
        label={t('mistakes')}
        rows={rows}
        keyOf={(row) => rows.indexOf(row)}
        columns={[
          { title: common('page'), kind: 'main', cell: (row) => <PageName {...row} /> },
          { title: t('actual'), kind: 'titled', cell: ({ actual }) => nameOf(actual) },
          {
            title: t('predicted'),
            kind: 'titled',
            cell: ({ predicted, score, words }) => (
              <>
                {nameOf(predicted)} <span class="muted">{formatPercent(score)}</span>
                <small>{words.join(', ')}</small>
              </>
            ),
          },
        ]}
      />
      <Pager paging={paging} total={mistakes.length} />
    </Card>
  );
}
