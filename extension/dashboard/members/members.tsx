import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { common } from '../../../core/messages/dashboard.ts';
import { directoryText } from '../../../core/messages/directory.ts';
import { membersText as t } from '../../../core/messages/members.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { onChange } from '../../messaging/changes.ts';
import { useRegionOptions } from '../directory/region-options.ts';
import type { FormValues } from '../form-values.ts';
import { Select } from '../parts/fields.tsx';
import { Form } from '../parts/form.tsx';
import { Card } from '../parts/layout.tsx';
import { toastProblem } from '../parts/toast.tsx';
import { RecordFileFields, type PickedFile } from '../records/record-file-fields.tsx';
import { compareMembers } from './compare-members.ts';
import { Results } from './results.tsx';

interface Report {
  list: PickedFile;
  region?: string;
  results: Reconciled[];
}

/** Outlives the screen, so that the user can look at an entry and come back. */
let remembered: Report | null = null;
onChange(['erased'], () => (remembered = null));

export function Members(): JSX.Element {
  const [report, setReport] = useState(remembered);
  useEffect(() => onChange(['erased'], () => setReport(null)), []);
  const picked = useRef<PickedFile | null>(null);
  const below = useRef<HTMLDivElement>(null);
  const regions = useRegionOptions();
  const compare = async (list: PickedFile, region?: string): Promise<void> =>
    setReport((remembered = { list, region, results: await compareMembers(list, region) }));
  // They would pass for the results of a file that is refused.
  const clearResults = (): void => setReport((remembered = null));
  const submit = async (values: FormValues): Promise<void> => {
    if (!picked.current) return;
    clearResults();
    await compare(picked.current, values.text('region') || undefined);
    // A long preview would leave the results out of sight.
    requestAnimationFrame(() => below.current?.scrollIntoView());
  };
  return (
    <>
      <Card title={t('title')} hint={t('lead')}>
        <Form submit={t('compare')} onSubmit={submit}>
          <RecordFileFields picked={picked} onPick={clearResults} />
          {regions.length > 0 && (
            <div class="fields">
              <Select
                name="region"
                label={directoryText('region')}
                options={[['', common('all')], ...regions]}
              />
            </div>
          )}
        </Form>
      </Card>
      {report && (
        <div ref={below}>
          <Results
            results={report.results}
            country={report.list.settings.country}
            onChange={() => void compare(report.list, report.region).catch(toastProblem)}
          />
        </div>
      )}
    </>
  );
}
