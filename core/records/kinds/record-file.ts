import { UserError } from '../../errors.ts';
import { hash32 } from '../../hash.ts';
import type { Profile } from '../../profiles/profiles.ts';
import type { FileChoices } from '../../protocol/columns.ts';
import type { Evidence, SourceRecord } from '../../protocol/establishment.ts';
import type { Column } from '../columns/choose.ts';
import type { Place, Remark, Table } from '../formats/table.ts';

export interface RecordOptions extends FileChoices {
  profile: Profile;
  /** Of phone numbers that have no country code. */
  country?: string | null;
  /** Used when none is given, and the file shows none. */
  fallbackCountry?: string | null;
}

export interface RecordRow extends Place {
  record: SourceRecord;
  /** What an export holds beyond the record. CSV and HTML have the evidence abridged. */
  exported?: { checkedAt: string; evidence: Evidence[]; isAbridged: boolean; isListed: boolean };
}

/** All that a file says of establishments, and an account of what was not taken. */
export interface RecordFile {
  /** A user's table or list, OpenStreetMap's or Overture's data, or a Noren export. */
  kind: 'register' | 'map' | 'overture' | 'export';
  rows: RecordRow[];
  /** Of a register. The other kinds have fixed fields. */
  columns: Column[];
  /** Of a workbook. */
  sheets?: string[];
  /** Set when the country was taken from the file. */
  inferredCountry: string | null;
  unit: Table['unit'];
  remarks: Remark[];
}

/** The file can be read, but no list of establishments was found in it. */
export class NoRecords extends UserError {
  readonly columns: Column[];

  constructor(message: string, columns: Column[] = []) {
    super(message);
    this.columns = columns;
  }
}

/** Long enough that two rows of a million do not share it. */
export const longHash = (text: string): string =>
  `${hash32(text).toString(36)}-${hash32(text, 1).toString(36)}`;
