import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { settingsText as t } from '../../../core/messages/settings.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../core/protocol/settings.ts';
import { background } from '../../client/background.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { Chip } from '../parts/chip.tsx';
import { Checkbox } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card, Note } from '../parts/layout.tsx';
import { toast } from '../parts/toast.tsx';
import { SERVICES, sourceTitle, type ServiceName } from '../../../core/protocol/services.ts';
import { type Probe } from '../../../core/protocol/routes/collections.ts';

export function Sources({ settings }: { settings: Settings }): JSX.Element {
  const [probes, setProbes] = useState<Probe[]>([]);
  const save = async (values: FormValues): Promise<void> => {
    // The address of a source that is off is disabled, and so comes empty.
    await change(
      'settings/update',
      Object.fromEntries(
        SERVICES.map(({ name: service }) => [`${service}Url`, values.text(service) || null]),
      ),
    );
    setProbes([]);
    toast(common('saved'));
  };
  const test = async (): Promise<void> =>
    setProbes((await background.companion('sources/probe', {})).sources);
  const isAnyOn = SERVICES.some(({ name: service }) => settings[`${service}Url`]);
  return (
    <Card title={t('sources')} hint={t('sourcesHint')}>
      <Form onSubmit={save} otherButtons={isAnyOn && <ActionButton text={t('test')} onPress={test} />}>
        {SERVICES.map(({ name: service }) => (
          <Source
            key={service}
            service={service}
            address={settings[`${service}Url`]}
            probe={probes.find(({ name }) => name === service)}
          />
        ))}
      </Form>
    </Card>
  );
}

interface SourceProps {
  service: ServiceName;
  address: string | null;
  probe?: Probe;
}

export function Source({ service, address, probe }: SourceProps): JSX.Element {
  const [isOn, setOn] = useState(address !== null);
  const source = sourceTitle(service);
  return (
    <div class="source">
      <Checkbox label={t('ask', { source })} hint={t(service)} checked={isOn} onChange={() => setOn(!isOn)} />
      <div class="field">
        <input
          name={service}
          type="url"
          required
          disabled={!isOn}
          aria-label={t('addressOf', { source })}
          placeholder="https://"
          defaultValue={address ?? DEFAULT_SETTINGS[`${service}Url`] ?? ''}
        />
        <div role="status">
          <Note tone="danger" text={probe?.problem} />
          {probe?.address && !probe.problem && (
            <Chip tone="official" icon="done">
              {t('works')}
            </Chip>
          )}
        </div>
      </div>
    </div>
  );
}
