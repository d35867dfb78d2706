import * as v from 'valibot';

/** What a column of a user's table can be taken for. */
export const FIELDS = [
  'name',
  'alias',
  'phone',
  'website',
  'address',
  'number',
  'postcode',
  'town',
  'region',
  'country',
  'lat',
  'lon',
  'position',
  'closed',
] as const;

/** The user's word on some fields: their columns, by heading or by number from 1. An empty list takes none. */
export const ColumnChoiceSchema = v.record(v.picklist(FIELDS), v.array(v.string()));

/** How to read a user's file, where Noren should not decide by itself. */
export const FileChoicesSchema = v.object({
  columns: v.optional(ColumnChoiceSchema),
  /** Of a workbook: this sheet alone. */
  sheet: v.optional(v.string()),
});

export type Field = (typeof FIELDS)[number];
export type ColumnChoice = v.InferOutput<typeof ColumnChoiceSchema>;
export type FileChoices = v.InferOutput<typeof FileChoicesSchema>;
