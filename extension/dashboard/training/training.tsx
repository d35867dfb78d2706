import type { JSX } from 'preact';
import { sectionName } from '../../../core/messages/dashboard.ts';
import { trainingText as t, viewName } from '../../../core/messages/training.ts';
import type { ModelSummary } from '../../../core/protocol/routes/models.ts';
import { classTitle, titleOf } from '../../ui/class-names.ts';
import { useIsConnected, useRoute } from '../companion.ts';
import { Chip } from '../parts/chip.tsx';
import { Bars } from '../parts/figures.tsx';
import { Heading } from '../parts/heading.tsx';
import { Card, Empty, Show, Tabs } from '../parts/layout.tsx';
import { NeedsCompanion } from '../parts/needs-companion.tsx';
import { linkTo } from '../navigation.ts';
import { Classes } from './classes.tsx';
import { Evaluation } from './evaluation.tsx';
import { Features } from './features.tsx';
import { Keywords } from './keywords.tsx';
import { BrowserLabels, Labels } from './labels.tsx';
import { DeleteModel, ExportModel, ImportModel, NewModel } from './model-actions.tsx';
import { noLabelsText } from './model-props.ts';
import { Queue } from './queue.tsx';
import { TrainButton, TrainingProgress } from './train-from-files.tsx';

const VIEWS = {
  classes: Classes,
  labels: Labels,
  queue: Queue,
  evaluation: Evaluation,
  keywords: Keywords,
  features: Features,
};
type ViewName = keyof typeof VIEWS;
const TOPIC_VIEWS = Object.keys(VIEWS) as ViewName[];
/** The built-in model reads signals and not words, and has no settings. */
const BUILT_IN_VIEWS: ViewName[] = ['classes', 'labels', 'queue', 'evaluation'];

const isLearning = ({ models }: { models: ModelSummary[] }): boolean => models.some(({ stale }) => stale);

export function Training({ path: [name, step] }: { path: string[] }): JSX.Element {
  const isConnected = useIsConnected();
  if (isConnected && name) return <Model key={name} name={name} step={step} />;
  return (
    <>
      <Heading title={sectionName('training')} lead={t('lead')}>
        {isConnected && (
          <>
            <ImportModel />
            <NewModel />
          </>
        )}
      </Heading>
      <NeedsCompanion>
        <Models />
      </NeedsCompanion>
      {!isConnected && <BrowserLabels />}
    </>
  );
}

function Models(): JSX.Element {
  return (
    <Show loaded={useRoute('models/list', {}, isLearning)}>
      {({ models }) => (
        <div class="columns models">
          {models.map((model) => (
            <Card
              key={model.name}
              title={<a href={linkTo('training', model.name)}>{titleOf(model.name)}</a>}
              hint={<Facts model={model} />}
            >
              <Bars
                counts={Object.fromEntries(model.classes.map(({ className, labels }) => [className, labels]))}
                nameOf={(className) => classTitle(model.name, className)}
                none={noLabelsText(model)}
              />
            </Card>
          ))}
          {models.every(({ builtIn }) => builtIn) && <Empty text={t('noTopicModels')} />}
        </div>
      )}
    </Show>
  );
}

function Facts({ model: { builtIn, classes, stale } }: { model: ModelSummary }): JSX.Element {
  const labels = t('labelCount', { count: classes.reduce((sum, each) => sum + each.labels, 0) });
  return (
    <span class="row">
      {builtIn ? `${t('builtIn')} · ${labels}` : labels}
      {stale && (
        <Chip tone="list" icon="running">
          {t('refitting')}
        </Chip>
      )}
    </span>
  );
}

function Model({ name, step }: { name: string; step?: string }): JSX.Element {
  const loaded = useRoute('models/list', {}, isLearning);
  const model = loaded.value?.models.find((each) => each.name === name);
  const views = model?.builtIn ? BUILT_IN_VIEWS : TOPIC_VIEWS;
  const view = views.find((each) => each === step) ?? 'classes';
  const View = VIEWS[view];
  const tabs = views.map((each) => ({
    href: linkTo('training', name, each),
    text: viewName(each),
    isCurrent: each === view,
  }));
  return (
    <>
      <Heading
        title={titleOf(name)}
        lead={model && <Facts model={model} />}
        back={{ href: '#training', text: sectionName('training') }}
      >
        {model && (
          <>
            <DeleteModel model={model} />
            <ExportModel model={model} />
            <TrainButton model={model} />
          </>
        )}
      </Heading>
      <Show loaded={loaded}>
        {() =>
          model ? (
            <>
              <TrainingProgress model={model} />
              <Tabs label={t('model')} tabs={tabs} />
              <View model={model} />
            </>
          ) : (
            <Empty text={t('noModel')} />
          )
        }
      </Show>
    </>
  );
}
