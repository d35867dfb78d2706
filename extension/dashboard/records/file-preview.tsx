import type { JSX } from 'preact';
import { columnName, filesText as t } from '../../../core/messages/files.ts';
import { FIELDS, type ColumnChoice, type Field, type FileChoices } from '../../../core/protocol/columns.ts';
import type { Column } from '../../../core/records/columns/choose.ts';
import { describeFile, describeRemarks } from '../../../core/records/describe.ts';
import { NoRecords, type RecordFile } from '../../../core/records/kinds/record-file.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { describeProblem } from '../../ui/connection-text.ts';
import { optionsOf, Select } from '../parts/fields.tsx';
import { Note, Warnings } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';

const LONGEST_EXAMPLE = 60;

interface Props {
  reading: Promise<RecordFile>;
  choices: FileChoices;
  /** Without it, the choices are only shown. */
  onChoose?(choices: FileChoices): void;
}

interface Preview {
  file?: RecordFile;
  problem?: string;
  columns: Column[];
}

/** A file in which no column was known still shows its columns, for the user to name them. */
const previewOf = (reading: Promise<RecordFile>): Promise<Preview> =>
  reading.then(
    (file) => ({ file, columns: file.columns }),
    (error) => ({
      problem: describeProblem(error),
      columns: error instanceof NoRecords ? error.columns : [],
    }),
  );

export function FilePreview({ reading, choices, onChoose }: Props): JSX.Element {
  const {
    file,
    problem,
    columns = [],
  } = useLoaded(() => previewOf(reading), { inputs: [reading] }).value ?? {};
  const sheets = file?.sheets ?? [];
  return (
    <div class="stack file-preview">
      <p role="status">{file ? describeFile(file) : !problem && t('reading')}</p>
      <Note tone="danger" text={problem} />
      {onChoose && sheets.length > 1 && (
        <Select
          label={t('sheet')}
          options={[['', t('alikeSheets')], ...optionsOf(sheets, String)]}
          chosen={choices.sheet}
          onChoose={(sheet) => onChoose({ sheet: sheet || undefined })}
        />
      )}
      {file && <Warnings warnings={describeRemarks(file)} />}
      {columns.length > 0 && (
        <Columns
          columns={columns}
          onChoose={onChoose && ((chosen) => onChoose({ ...choices, columns: chosen }))}
        />
      )}
    </div>
  );
}

function Columns({
  columns,
  onChoose,
}: {
  columns: Column[];
  onChoose?(choice: ColumnChoice): void;
}): JSX.Element {
  const rows = columns.map((column, at) => ({ ...column, number: String(at + 1) }));
  // Every field is given, so that changing one column moves no other.
  const choose = (changed: string, to: string): void => {
    const numbersOf = (wanted: Field): string[] =>
      rows
        .filter(({ number, field }) => (number === changed ? to : field) === wanted)
        .map(({ number }) => number);
    onChoose?.(Object.fromEntries(FIELDS.map((field) => [field, numbersOf(field)])));
  };
  return (
    <Table
      label={t('columns')}
      rows={rows}
      keyOf={({ number }) => number}
      columns={[
        {
          title: t('column'),
          kind: 'main',
          cell: ({ heading, examples }) => (
            <>
              {heading}
              <small>{examples.map((cell) => cell.slice(0, LONGEST_EXAMPLE)).join(' · ')}</small>
            </>
          ),
        },
        {
          title: t('takenAs'),
          kind: 'short',
          cell: ({ heading, field, number }) => (
            <select
              aria-label={t('takenAsFor', { heading })}
              class={field ? undefined : 'muted'}
              disabled={!onChoose}
              value={field ?? ''}
              onChange={({ currentTarget }) => choose(number, currentTarget.value)}
            >
              <option value="">{t('left')}</option>
              {FIELDS.map((each) => (
                <option key={each} value={each}>
                  {columnName(each)}
                </option>
              ))}
            </select>
          ),
        },
      ]}
    />
  );
}
