import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WeightTable } from '../../../core/learn/linear/weight-table.ts';

it('packs every key and count exactly, and every weight to a hundredth of its row', () => {
  const weight = fc.integer({ min: -5000, max: 5000 }).map((value) => value / 1000);
  const rows = fc.uniqueArray(fc.tuple(fc.integer(), fc.nat(65_535), weight, weight), {
    selector: ([key]) => key,
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(rows, (entries) => {
    const table = new WeightTable(2);
    for (const [key, count, ...weights] of entries) {
      const row = table.add(key);
      table.counts[row] = count;
      table.weights.set(weights, row * 2);
    }
    const copy = WeightTable.unpack(table.pack());
    for (const [key, count, ...weights] of entries) {
      expect(copy.counts[copy.index.find(key)]).toBe(count);
      const allowed = Math.max(...weights.map(Math.abs)) / 100 + 1e-9;
      weights.forEach((value, column) =>
        expect(Math.abs(copy.weightOf(key, column) - value)).toBeLessThan(allowed),
      );
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
