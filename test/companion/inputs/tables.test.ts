import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTable } from '../../../companion/inputs/table.ts';
import { csvLine } from '../../../core/csv.ts';
import { jsonLines } from '../../../companion/inputs/json-lines.ts';

const hasName = (cells: string[]) => cells.some((cell) => /^(?:name|ad)$/i.test(cell));

test('separator, title rows and line breaks in cells are found', () => {
  const table = parseTable(
    'Üyeler, 2026\r\n\r\nAd;Telefon\r\n"Inn ""Yuki"",\r\nannex";1\r\nKita;2\r\n',
    hasName,
  );
  expect(table).toEqual({
    header: ['Ad', 'Telefon'],
    rows: [
      { line: 4, cells: ['Inn "Yuki",\nannex', '1'] },
      { line: 6, cells: ['Kita', '2'] },
    ],
  });
});

test('an unclosed quote is named', () =>
  expect(() => parseTable('name,a\n"x,1\n', hasName)).toThrow(/line 2 opens a quote/));

test('a written cell is never a formula, and reads back as it was', () => {
  const cell = fc
    .array(fc.constantFrom('=', '+', '-', '@', '"', ',', ';', '\n', 'a', '宿'), { minLength: 1 })
    .map((all) => `${all.join('')}z`.trim());
  fc.assert(
    fc.property(cell, (text) => {
      expect(csvLine([text])).not.toMatch(/^"?[=+\-@]/);
      expect(parseTable(csvLine(['name', 'n']) + csvLine([text, 1]), hasName).rows[0]!.cells).toEqual([
        text,
        '1',
      ]);
    }),
    { seed: 1 },
  );
});

test('JSON Lines: a mark and blank lines pass, and a broken line keeps its place', () => {
  const lines = [...jsonLines(Buffer.from('\ufeff{"a":1}\r\n\r\n{oops\r\n{"a":2}'))];
  expect(lines).toEqual([
    { line: 1, value: { a: 1 } },
    { line: 3, problem: expect.stringContaining('not valid JSON') },
    { line: 4, value: { a: 2 } },
  ]);
});
