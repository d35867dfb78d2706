import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { destinationText as t } from '../../../core/messages/look-up.ts';
import { SERVICES } from '../../../core/protocol/services.ts';
import { background } from '../../client/background.ts';
import { useLoaded } from '../../ui/hooks.ts';
import type { FormValues } from '../form-values.ts';
import { Form } from '../parts/form.tsx';
import { Card, Show } from '../parts/layout.tsx';
import { toast } from '../parts/toast.tsx';
import { Source } from './sources.tsx';

const NAMES = SERVICES.filter(({ records }) => records).map(({ name }) => name);

async function save(values: FormValues): Promise<void> {
  await background.setSourceAddresses(
    Object.fromEntries(NAMES.map((name) => [name, values.text(name) || null])),
  );
  toast(common('saved'));
}

export function BrowserSources(): JSX.Element {
  return (
    <Card title={t('sources')} hint={t('sourcesHint')}>
      <Show loaded={useLoaded(() => background.sourceAddresses(), { topics: ['preferences'] })}>
        {(addresses) => (
          <Form onSubmit={save}>
            {NAMES.map((name) => (
              <Source key={`${name} ${addresses[name]}`} service={name} address={addresses[name] ?? null} />
            ))}
          </Form>
        )}
      </Show>
    </Card>
  );
}
