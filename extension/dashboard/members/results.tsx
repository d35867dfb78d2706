import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CSV_BOM, csvLine } from '../../../core/csv.ts';
import { correctionFrom, reportRows } from '../../../core/directory/exchange/reconcile.ts';
import { common } from '../../../core/messages/dashboard.ts';
import { fieldName } from '../../../core/messages/directory.ts';
import { membersText as t } from '../../../core/messages/members.ts';
import type { Reconciled } from '../../../core/protocol/routes/exports.ts';
import { correct } from '../directory/corrections.tsx';
import { Credits, EntryLink } from '../directory/entry-parts.tsx';
import { LookUpButton } from '../directory/look-up.tsx';
import { download } from '../files.ts';
import { ActionButton } from '../parts/buttons.tsx';
import { Chip, type ChipStyle } from '../parts/chip.tsx';
import { optionsOf, Select } from '../parts/fields.tsx';
import { Figures } from '../parts/figures.tsx';
import { Card, Warnings } from '../parts/layout.tsx';
import { usePaging, PagedTable } from '../parts/table.tsx';

const CHIP_STYLES: Record<Reconciled['status'], ChipStyle> = {
  found: { tone: 'official', icon: 'done' },
  differs: { tone: 'third-party', icon: 'warning' },
  missing: { tone: 'danger', icon: 'close' },
};
const STATUSES = Object.keys(CHIP_STYLES) as Reconciled['status'][];

interface Props {
  results: Reconciled[];
  problems: string[];
  country?: string;
  /** The directory has changed, so the list should be compared again. */
  onChange(): void;
}

const nameOf = ({ member }: Reconciled): string => member.name ?? member.phones[0] ?? member.website ?? '';

export function Results({ results, problems, country, onChange }: Props): JSX.Element {
  const [wanted, setWanted] = useState('');
  const paging = usePaging(wanted);
  const having = (status: string): Reconciled[] =>
    results.filter((each) => !status || each.status === status);
  const matches = having(wanted);
  const rows = matches.slice(paging.range.offset).slice(0, paging.range.limit);
  const save = (): void =>
    download('noren-member-report.csv', 'text/csv', [
      CSV_BOM,
      ...reportRows(results).map((row) => csvLine(row)),
    ]);

  const actionFor = (result: Reconciled): JSX.Element | null => {
    const { member, establishment, status } = result;
    if (!establishment)
      return (
        <LookUpButton
          known={{ ...member, country, officialUrl: member.website }}
          subject={nameOf(result)}
          onFound={onChange}
        />
      );
    const adopt = (): Promise<void> =>
      correct(establishment, correctionFrom(result), t('adopted'), onChange).then(onChange);
    return status === 'differs' ? (
      <ActionButton text={t('adopt')} subject={nameOf(result)} onPress={adopt} />
    ) : null;
  };

  return (
    <Card title={t('results')} actions={<button onClick={save}>{common('saveReport')}</button>}>
      <div role="status">
        <Figures figures={STATUSES.map((status) => [t(status), having(status).length])} />
      </div>
      <Warnings warnings={problems} />
      <div class="filters">
        <Select
          label={t('result')}
          options={[['', common('all')], ...optionsOf(STATUSES, t)]}
          onChoose={setWanted}
        />
      </div>
      <PagedTable
        label={t('results')}
        rows={rows}
        keyOf={({ member }) => member.line}
        columns={[
          {
            title: t('member'),
            kind: 'main',
            cell: (result) => (
              <>
                {nameOf(result)}
                <small>{t('line', { line: String(result.member.line) })}</small>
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

function matchOf({ establishment, differences }: Reconciled): JSX.Element | null {
  return (
    establishment && (
      <>
        <EntryLink entry={establishment} />
        {differences.map(({ field, listed, found }) => (
          <small key={field}>
            {t('difference', { field: fieldName(field), listed, found: found ?? t('nothing') })}
          </small>
        ))}
      </>
    )
  );
}
