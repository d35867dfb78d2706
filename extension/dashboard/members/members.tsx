import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText } from '../../../core/messages/directory.ts';
import { membersText as t } from '../../../core/messages/members.ts';
import type { RouteRequest, RouteResponse } from '../../../core/protocol/routes/api.ts';
import { background } from '../../client/background.ts';
import { useRegionOptions } from '../directory/region-options.ts';
import { uploadOf } from '../files.ts';
import type { FormValues } from '../form-values.ts';
import { Select } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import { toastProblem } from '../parts/toast.tsx';
import { RecordFileFields, type PickedFile } from '../records/record-file-fields.tsx';
import { Results } from './results.tsx';

type Request = RouteRequest<'directory/reconcile'>;

/** Outlives the screen, so that the user can look at an entry and come back. */
let remembered: (RouteResponse<'directory/reconcile'> & { request: Request }) | null = null;

export function Members(): JSX.Element {
  const [report, setReport] = useState(remembered);
  const picked = useRef<PickedFile | null>(null);
  const regions = useRegionOptions();
  const compare = async (request: Request): Promise<void> => {
    // Corrections reach the companion by sync.
    await background.syncNow();
    setReport((remembered = { request, ...(await background.companion('directory/reconcile', request)) }));
  };
  // They would pass for the results of a file that is refused.
  const clearResults = (): void => setReport((remembered = null));
  const submit = async (values: FormValues): Promise<void> => {
    if (!picked.current) return;
    clearResults();
    const { file, settings } = picked.current;
    await compare({ ...settings, base64: await uploadOf(file), region: values.text('region') || undefined });
  };
  return (
    <>
      <Card title={t('title')} hint={t('lead')}>
        <Form submit={t('compare')} onSubmit={submit}>
          <RecordFileFields picked={picked} onPick={clearResults} />
          <div class="fields">
            <Select
              name="region"
              label={directoryText('region')}
              options={[['', common('all')], ...regions]}
            />
          </div>
        </Form>
      </Card>
      {report && (
        <Results
          results={report.results}
          country={report.request.country}
          onChange={() => void compare(report.request).catch(toastProblem)}
        />
      )}
    </>
  );
}
