import { expect, test } from 'vitest';
import { explainMisses, measureTable } from '../../../bench/town/report.ts';
import type { Method, Run } from '../../../bench/town/run.ts';

const run = (method: Method, seconds: number, found: boolean[]): Run => ({
  method,
  seconds,
  requests: 0,
  searches: 0,
  home: '',
  findings: found.map((passed, at) => ({ measure: 'found', passed, detail: `inn ${at}` })),
});

test('each method gets a column, pooled over its towns', () => {
  const table = measureTable([
    run('noren', 4, [true, true, false]),
    run('paper', 2, [false]),
    run('noren', 9, [true]),
  ]);
  const cells = (label: string) => table.find(([first]) => first?.startsWith(label))?.slice(2);
  expect(cells('measure')).toEqual(['noren', 'paper']);
  expect(cells('official sites found')).toEqual(['75.0% (3/4)', '0.0% (0/1)']);
  expect(cells('seconds')).toEqual(['9.0', '2.0']);
});

test('only misses are explained', () => {
  expect(explainMisses(run('noren', 1, [true, false]))).toEqual(['  official sites found:', '    inn 1']);
});
