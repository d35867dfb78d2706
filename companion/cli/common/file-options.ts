import { InvalidArgumentError, type Command } from 'commander';
import { FIELDS, type ColumnChoice } from '../../../core/protocol/columns.ts';

/** Adds the flags that give a command's options their `column` and `sheet`. */
export const withFileOptions = (command: Command): Command =>
  command
    .option(
      '--column <field=heading>',
      `take this column, by heading or number, or none if empty; may repeat. Fields: ${FIELDS.join(', ')}`,
      addColumn,
    )
    .option('--sheet <name>', 'read only this sheet of a workbook');

export interface FileFlags {
  column?: ColumnChoice;
  sheet?: string;
}

function addColumn(text: string, earlier: ColumnChoice = {}): ColumnChoice {
  const [, typed, heading = ''] = /^(\w+)=(.*)$/s.exec(text) ?? [];
  const field = FIELDS.find((each) => each === typed);
  if (!field) throw new InvalidArgumentError(`Expected FIELD=HEADING, with one of ${FIELDS.join(', ')}.`);
  return { ...earlier, [field]: heading ? [...(earlier[field] ?? []), heading] : [] };
}
