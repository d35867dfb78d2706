import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { UserError } from '../../../core/errors.ts';
import { collectText as t } from '../../../core/messages/collect.ts';
import { common } from '../../../core/messages/dashboard.ts';
import type { PaperSettings } from '../../../core/protocol/collection.ts';
import type { FileChoices } from '../../../core/protocol/columns.ts';
import { change, useRoute } from '../companion.ts';
import { uploadsOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { DialogButton } from '../parts/buttons.tsx';
import { CountrySelect, Group, Input, optionsOf, Select, Checkbox, NumberInput } from '../parts/fields.tsx';
import { MoreOptions } from '../parts/form.tsx';
import { chosenRender, RenderSelect } from '../parts/render-select.tsx';
import { goTo } from '../navigation.ts';
import { ProfileSelect } from '../profiles/profile-select.tsx';
import { SERVICES, sourceTitle } from '../../../core/protocol/services.ts';
import { CollectFiles } from './collect-files.tsx';

export function CollectButton(): JSX.Element {
  const [choices, setChoices] = useState<FileChoices>({});
  return (
    <DialogButton
      variant="primary"
      text={t('collect')}
      submit={t('start')}
      onSubmit={(values) => start(values, choices)}
    >
      <CollectFiles choices={choices} onChoose={setChoices}>
        <div class="fields">
          <Input name="place" label={t('place')} hint={t('placeHint')} />
          <Input name="areaCodes" label={t('areaCodes')} hint={t('areaCodesHint')} />
          <CountrySelect hint={t('countryHint')} />
          <ProfileSelect />
        </div>
        <Sources />
      </CollectFiles>
      <MoreOptions>
        <Input name="bbox" label={t('bbox')} hint={t('bboxHint')} placeholder="135.68,34.93,135.83,35.08" />
        <div class="fields">
          <NumberInput name="maxPages" min={1} label={common('maxPages')} placeholder={common('automatic')} />
          <NumberInput name="delayMs" min={0} label={common('delay')} placeholder={common('asInSettings')} />
        </div>
        <RenderSelect />
        <Method />
      </MoreOptions>
    </DialogButton>
  );
}

function Sources(): JSX.Element {
  const { value: settings } = useRoute('settings/get', {});
  return (
    <Group label={t('sources')} hint={t('sourcesHint')}>
      {SERVICES.map(({ name: service }) => {
        const isOn = !!settings?.[`${service}Url`];
        return (
          <Checkbox
            key={service}
            name="sources"
            value={service}
            label={sourceTitle(service)}
            defaultChecked={isOn}
            disabled={!isOn}
          />
        );
      })}
    </Group>
  );
}

function Method(): JSX.Element {
  const [method, setMethod] = useState('default');
  return (
    <>
      <Select
        name="method"
        label={t('method')}
        options={optionsOf(['default', 'paper'] as const, t)}
        onChoose={setMethod}
      />
      {method === 'paper' && (
        <div class="fields">
          <NumberInput name="top" min={1} label={t('top')} placeholder={common('automatic')} />
          <NumberInput
            name="listThreshold"
            min={2}
            label={t('listThreshold')}
            placeholder={common('automatic')}
          />
          <Input
            name="searchWords"
            label={t('searchWords')}
            hint={common('withCommas')}
            placeholder={common('automatic')}
          />
          <Input
            name="titleWords"
            label={t('titleWords')}
            hint={common('withCommas')}
            placeholder={common('automatic')}
          />
        </div>
      )}
    </>
  );
}

async function start(values: FormValues, fileChoices: FileChoices): Promise<void> {
  const [place, bbox, areaCodes] = [values.text('place'), values.text('bbox'), values.list('areaCodes')];
  const [files, sources] = [values.files('files'), values.all('sources')];
  if (files.length === 0 && !place && !bbox && areaCodes.length === 0) throw new UserError(t('nothingGiven'));
  if (files.length === 0 && sources.length === 0) throw new UserError(t('noSource'));
  const country = values.text('country') || undefined;
  if (!country && areaCodes.length > 0 && !areaCodes.some((code) => /^[+＋]/.test(code)))
    throw new UserError(t('noCountry'));
  await change('collections/start', {
    place: place || undefined,
    bbox: bbox || undefined,
    areaCodes,
    country,
    profile: values.text('profile'),
    sources: Object.fromEntries(sources.map((service) => [service, true])),
    files: await uploadsOf(files),
    fileChoices,
    maxPages: values.number('maxPages'),
    delayMs: values.number('delayMs'),
    render: chosenRender(values),
    method: values.choice<'default' | 'paper'>('method'),
    paper: paperSettingsOf(values),
  });
  goTo('directory', 'collect');
}

function paperSettingsOf(values: FormValues): PaperSettings {
  const words = (name: string): string[] | undefined => (values.text(name) ? values.list(name) : undefined);
  return {
    top: values.number('top'),
    listThreshold: values.number('listThreshold'),
    searchWords: words('searchWords'),
    titleWords: words('titleWords'),
  };
}
