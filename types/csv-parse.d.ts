// What core/ uses of csv-parse. The package's own types would bring in all of Node's.

export function parse(
  text: string,
  options: {
    delimiter: string;
    bom: boolean;
    ltrim: boolean;
    relax_quotes: boolean;
    relax_column_count: boolean;
    on_record(record: string[]): null;
  },
): unknown;
