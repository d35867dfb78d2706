import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CSV_BOM, csvLine } from '../../../core/csv.ts';
import {
  isHidden,
  memberName,
  reportRows,
  shownValue,
} from '../../../core/directory/exchange/member-report.ts';
import { correctionFrom } from '../../../core/directory/exchange/reconcile.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { fieldName, statusName } from '../../../core/messages/directory.ts';
import { membersText as t } from '../../../core/messages/members.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { useIsConnected } from '../companion.ts';
import { correct } from '../directory/corrections.tsx';
import { Credits, EntryLink } from '../directory/entry-parts.tsx';
import { LookUpButton } from '../directory/look-up.tsx';
import { download } from '../files.ts';
import { ActionButton, DialogButton } from '../parts/buttons.tsx';
import { Chip, type ChipStyle } from '../parts/chip.tsx';
import { optionsOf, Select } from '../parts/fields.tsx';
import { Figures } from '../parts/figures.tsx';
import { Card } from '../parts/layout.tsx';
import { usePaging, PagedTable } from '../parts/table.tsx';

const CHIP_STYLES: Record<Reconciled['status'], ChipStyle> = {
  found: { tone: 'official', icon: 'done' },
  differs: { tone: 'third-party', icon: 'warning' },
  missing: { tone: 'danger', icon: 'close' },
};
/** A member that the list adds to is also found, or differs. */
const GROUPS = ['found', 'differs', 'missing', 'adds'] as const;

interface Props {
  results: Reconciled[];
  country?: string;
  /** The directory has changed, so the list should be compared again. */
  onChange(): void;
}

export function Results({ results, country, onChange }: Props): JSX.Element {
  const [wanted, setWanted] = useState('');
  const isConnected = useIsConnected();
  const paging = usePaging(wanted);
  const having = (group: string): Reconciled[] =>
    results.filter(({ status, additions }) =>
      group === 'adds' ? additions?.length : !group || status === group,
    );
  const matches = having(wanted);
  const rows = matches.slice(paging.range.offset).slice(0, paging.range.limit);
  const save = (): void =>
    download('noren-member-report.csv', 'text/csv', [
      CSV_BOM,
      ...reportRows(results).map((row) => csvLine(row)),
    ]);

  const actionFor = (result: Reconciled): JSX.Element | null => {
    const { member, establishment } = result;
    if (!establishment)
      return !isConnected ? null : (
        <LookUpButton
          known={{ ...member, country, officialUrl: member.website }}
          subject={memberName(result)}
          onFound={onChange}
        />
      );
    const adopt = (): Promise<void> =>
      correct(establishment, correctionFrom(result), t('adopted'), onChange).then(onChange);
    if (Object.keys(correctionFrom(result)).length === 0) return null;
    const [url, button] = [result.doubtedSite, { text: t('adopt'), subject: memberName(result) }];
    if (!url) return <ActionButton {...button} onPress={adopt} />;
    return (
      <DialogButton {...button} submit={t('adoptAnyway')} isDangerous onSubmit={adopt}>
        <p>{t('thirdPartySite', { url })}</p>
      </DialogButton>
    );
  };

  return (
    <Card title={t('results')} actions={<button onClick={save}>{common('saveReport')}</button>}>
      <div role="status">
        <Figures figures={GROUPS.map((group) => [t(group), having(group).length])} />
      </div>
      <div class="filters">
        <Select
          label={t('result')}
          options={[['', common('all')], ...optionsOf(GROUPS, t)]}
          onChoose={setWanted}
        />
      </div>
      <PagedTable
        label={t('results')}
        rows={rows}
        keyOf={(result) => results.indexOf(result)}
        columns={[
          {
            title: t('member'),
            kind: 'main',
            cell: (result) => (
              <>
                {memberName(result)}
                <small>
                  {result.member.sheet && `${result.member.sheet}, `}
                  {t('line', { line: String(result.member.line) })}
                </small>
              </>
            ),
          },
          {
            title: t('result'),
            kind: 'short',
            cell: ({ status }) => <Chip {...CHIP_STYLES[status]}>{t(status)}</Chip>,
          },
          { title: t('inDirectory'), cell: matchOf },
          { title: common('actions'), kind: 'actions', cell: actionFor },
        ]}
        paging={paging}
        total={matches.length}
        none={common('noMatch')}
      />
      <Credits entries={rows.flatMap(({ establishment }) => establishment ?? [])} />
    </Card>
  );
}

function matchOf(result: Reconciled): JSX.Element | null {
  const { establishment, differences, additions = [] } = result;
  return (
    establishment && (
      <>
        <EntryLink entry={establishment} />
        {isHidden(result) && <small>{statusName('hidden')}</small>}
        {differences.map(({ field, listed, found }) => (
          <small key={field}>
            {t('difference', {
              field: fieldName(field),
              listed: shownValue(field, listed),
              found: found ? shownValue(field, found) : t('nothing'),
            })}
          </small>
        ))}
        {additions.map(({ field, listed }) => (
          <small key={field}>
            {t('addition', { field: fieldName(field), listed: shownValue(field, listed) })}
          </small>
        ))}
      </>
    )
  );
}
