import type { JSX } from 'preact';
import { common } from '../../../core/messages/dashboard.ts';
import { settingsText as t } from '../../../core/messages/settings.ts';
import type { Settings } from '../../../core/protocol/settings.ts';
import { change } from '../companion.ts';
import type { FormValues } from '../form-values.ts';
import { Input, NumberInput } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import { chosenRender, RenderSelect } from '../parts/render-select.tsx';
import { toast } from '../parts/toast.tsx';

export function Politeness({ settings }: { settings: Settings }): JSX.Element {
  const numbers = [
    { name: 'delayMs', label: common('delay'), hint: t('delayHint'), min: 0, max: 3_600_000 },
    { name: 'concurrency', label: common('concurrency'), hint: t('concurrencyHint'), min: 1, max: 1024 },
    { name: 'recheckDays', label: t('recheckDays'), hint: t('recheckHint'), min: 0, max: 3650 },
    { name: 'storageBudgetMb', label: t('budget'), hint: t('budgetHint'), min: 1, max: 10_000_000 },
  ] as const;
  const save = async (values: FormValues): Promise<void> => {
    const amounts = Object.fromEntries(numbers.map(({ name }) => [name, values.number(name)]));
    await change('settings/update', {
      ...amounts,
      contact: values.text('contact'),
      render: chosenRender(values),
    });
    toast(common('saved'));
  };
  return (
    <Card title={t('politeness')} hint={t('politenessHint')}>
      <Form onSubmit={save}>
        <div class="fields">
          {numbers.map((field) => (
            <NumberInput key={field.name} {...field} current={settings[field.name]} />
          ))}
        </div>
        <RenderSelect chosen={settings.render} />
        <Input
          name="contact"
          label={t('contact')}
          hint={t('contactHint')}
          defaultValue={settings.contact}
          maxLength={200}
        />
      </Form>
    </Card>
  );
}
