import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText } from '../../../core/messages/directory.ts';
import { membersText as t } from '../../../core/messages/members.ts';
import type { RouteRequest, RouteResponse } from '../../../core/protocol/routes/api.ts';
import { background } from '../../client/background.ts';
import { useRegionOptions } from '../directory/region-options.ts';
import { uploadOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { CountrySelect, Input, Select } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import { toastProblem } from '../parts/toast.tsx';
import { ProfileSelect } from '../profiles/profile-select.tsx';
import { Results } from './results.tsx';

type Request = RouteRequest<'directory/reconcile'>;

/** Outlives the screen, so that the user can look at an entry and come back. */
let remembered: (RouteResponse<'directory/reconcile'> & { request: Request }) | null = null;

export function Members(): JSX.Element {
  const [report, setReport] = useState(remembered);
  const regions = useRegionOptions();
  const compare = async (request: Request): Promise<void> => {
    // Corrections reach the companion by sync.
    await background.syncNow();
    setReport((remembered = { request, ...(await background.companion('directory/reconcile', request)) }));
  };
  const submit = async (values: FormValues): Promise<void> =>
    compare({
      base64: await uploadOf(values.file('file')),
      country: values.text('country') || undefined,
      region: values.text('region') || undefined,
      profile: values.text('profile'),
    });
  return (
    <>
      <Card title={t('title')} hint={t('lead')}>
        <Form submit={t('compare')} onSubmit={submit}>
          <Input name="file" type="file" required label={common('file')} hint={t('fileHint')} />
          <div class="fields">
            <CountrySelect hint={t('countryHint')} />
            <Select
              name="region"
              label={directoryText('region')}
              options={[['', common('all')], ...regions]}
            />
            <ProfileSelect />
          </div>
        </Form>
      </Card>
      {report && (
        <Results
          {...report}
          country={report.request.country}
          onChange={() => void compare(report.request).catch(toastProblem)}
        />
      )}
    </>
  );
}
