import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { UserError } from '../../../core/errors.ts';
import { crawlsText as t } from '../../../core/messages/crawls.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { SCOPES, SITEMAP_USES, STRATEGIES, type CrawlSettings } from '../../../core/protocol/crawl.ts';
import { change, useRoute } from '../companion.ts';
import { useProfileOptions } from '../profiles/profile-options.ts';
import type { FormValues } from '../form-values.ts';
import { DialogButton } from '../parts/buttons.tsx';
import {
  CountrySelect,
  Group,
  optionsOf,
  Select,
  TextArea,
  Checkbox,
  NumberInput,
} from '../parts/fields.tsx';
import type { Option } from '../parts/fields.tsx';
import { MoreOptions } from '../parts/form.tsx';
import { chosenRender, RenderSelect } from '../parts/render-select.tsx';
import { toast } from '../parts/toast.tsx';
import { goTo } from '../navigation.ts';

export function NewCrawl(): JSX.Element {
  return (
    <DialogButton variant="primary" text={t('newCrawl')} submit={t('start')} onSubmit={start}>
      <TextArea name="seeds" label={t('seeds')} hint={t('seedsHint')} placeholder="https://" required />
      <Subject />
      <div class="fields">
        <Select name="scope" label={t('scope')} options={optionsOf(SCOPES, t)} />
        <NumberInput
          name="maxPages"
          label={common('maxPages')}
          min={1}
          defaultValue="500"
          placeholder={t('noLimit')}
        />
      </div>
      <MoreOptions>
        <div class="fields">
          <Select name="strategy" label={t('strategy')} options={optionsOf(STRATEGIES, t)} />
          <Select name="sitemaps" label={t('sitemaps')} options={optionsOf(SITEMAP_USES, t)} />
          <CountrySelect />
          <NumberInput name="maxDepth" label={t('maxDepth')} min={0} placeholder={t('noLimit')} />
          <NumberInput name="megabytes" label={t('maxMegabytes')} min={1} placeholder={t('noLimit')} />
          <NumberInput name="minutes" label={t('maxMinutes')} min={1} placeholder={t('noLimit')} />
          <NumberInput
            name="delayMs"
            label={common('delay')}
            min={0}
            max={3_600_000}
            placeholder={common('asInSettings')}
          />
          <NumberInput
            name="concurrency"
            label={common('concurrency')}
            min={1}
            max={1024}
            placeholder={common('asInSettings')}
          />
          <NumberInput name="hours" label={t('everyHours')} min={1} placeholder={t('never')} />
          <NumberInput
            name="patternBudget"
            label={t('patternBudget')}
            min={200}
            placeholder={common('automatic')}
          />
          <TextArea name="include" label={t('include')} hint={t('patternHint')} />
          <TextArea name="exclude" label={t('exclude')} hint={t('patternHint')} />
        </div>
        <TextArea name="hosts" label={t('hosts')} hint={common('onePerLine')} />
        <RenderSelect />
      </MoreOptions>
    </DialogButton>
  );
}

/** A kind of business, or some classes of a topic model. */
function Subject(): JSX.Element {
  const [chosen, setChosen] = useState('');
  const models = useRoute('models/list', {}).value?.models.filter(({ builtIn }) => !builtIn) ?? [];
  const options = [
    ...useProfileOptions().map(([name, text]): Option => [`profile:${name}`, text]),
    ...models.map(({ name }): Option => [`model:${name}`, t('topicOf', { model: name })]),
  ];
  const model = models.find(({ name }) => chosen === `model:${name}`);
  return (
    <>
      <Select name="subject" label={t('lookFor')} options={options} onChoose={setChosen} />
      {model && (
        <>
          <Group key={model.name} label={t('focus')}>
            {model.classes.map(({ className }) => (
              <Checkbox key={className} name="focus" value={className} label={className} />
            ))}
          </Group>
          <Checkbox name="learn" label={t('learn')} />
        </>
      )}
    </>
  );
}

async function start(values: FormValues): Promise<void> {
  const [url = '', ...seeds] = values.lines('seeds');
  const settings = { ...subjectOf(values), ...limitsOf(values) };
  const { crawl, barred } = await change('crawls/start', { url, seeds, settings });
  goTo('crawls', crawl.id);
  if (barred) toast(t('barred'));
}

function subjectOf(values: FormValues): Partial<CrawlSettings> {
  const [kind, name] = values.text('subject').split(/:(.*)/s);
  if (kind === 'profile') return { profile: name };
  const focus = values.all('focus');
  if (focus.length === 0) throw new UserError(t('noFocus'));
  return { model: name, focus, learn: values.isTicked('learn') };
}

function limitsOf(values: FormValues): Partial<CrawlSettings> {
  const limit = (name: string, unit = 1): number | null => {
    const amount = values.number(name);
    return amount === undefined ? null : amount * unit;
  };
  return {
    scope: values.choice('scope'),
    strategy: values.choice('strategy'),
    sitemaps: values.choice('sitemaps'),
    render: chosenRender(values),
    country: values.text('country') || null,
    maxPages: limit('maxPages'),
    maxDepth: limit('maxDepth'),
    maxBytes: limit('megabytes', 2 ** 20),
    maxSeconds: limit('minutes', 60),
    everyMinutes: limit('hours', 60),
    delayMs: values.number('delayMs'),
    concurrency: values.number('concurrency'),
    patternBudget: values.number('patternBudget'),
    hosts: values.list('hosts'),
    include: values.lines('include'),
    exclude: values.lines('exclude'),
  };
}
