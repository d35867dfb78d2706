import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { write } from '../../extension/store/database.ts';
import { findEstablishments, putEntry } from '../../extension/store/directory.ts';
import { allLabels, readLabel } from '../../extension/store/labels.ts';
import { searchDirectory } from '../../extension/store/listings.ts';
import { dequeue, enqueue, readOutbox } from '../../extension/store/outbox.ts';
import { readState } from '../../extension/store/state.ts';
import { delta, entry, label } from './support.ts';

const names = async () => (await searchDirectory({})).entries.map(({ establishment }) => establishment.name);

describe('a delta', () => {
  it('adds, replaces and removes entries, with their keys', async () => {
    await applyDelta(delta([entry('a'), entry('b')]));
    const changed = { id: 'a', establishment: entry('a', { name: 'c', keys: ['name:c'] }) };
    await applyDelta(delta([], { revision: 2, establishments: [changed, { id: 'b', establishment: null }] }));
    expect(await names()).toEqual(['c']);
    expect(await findEstablishments(['name:a', 'name:b'])).toEqual([]);
    expect(await readState('cursor')).toEqual({ storeId: 'store', revision: 2 });
  });

  it('is kept whole or not at all', async () => {
    await applyDelta(delta([entry('a')]));
    const unstorable = entry('c', { evidence: [() => {}] as never });
    await expect(
      applyDelta(delta([entry('b'), unstorable], { revision: 2, labels: [label('x')] })),
    ).rejects.toThrow();
    expect([await names(), await allLabels()]).toEqual([['a'], []]);
    expect(await readState('cursor')).toMatchObject({ revision: 1 });
  });

  it('leaves the latest version of a label, in whatever order they come', async () => {
    let run = 0;
    const times = fc.uniqueArray(fc.nat(1000), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(times, async (all) => {
      const id = `label ${run++}`;
      for (const changedAt of all) await applyDelta(delta([], { labels: [label(id, { changedAt })] }));
      expect((await readLabel(id))?.changedAt).toBe(Math.max(...all));
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('does not undo a correction that is still on its way', async () => {
    await write((tx) =>
      enqueue(tx, { kind: 'correction', id: 'a', undoFirst: false, correction: { name: 'Mine' } }),
    );
    await applyDelta(delta([entry('a')]));
    expect(await names()).toEqual(['Mine']);
  });

  it('from another history drops what was synced, keeps imports, and queues the labels again', async () => {
    await applyDelta(
      delta([entry('synced')], { labels: [label('mine'), label('from a file', { url: '' })] }),
    );
    await write((tx) => putEntry(tx, { establishment: entry('imported'), origin: 'import' }));
    await applyDelta(delta([entry('new')], { storeId: 'other', reset: true }));
    expect(await names()).toEqual(['imported', 'new']);
    expect(await readOutbox('label')).toMatchObject([{ id: 'mine' }]);
  });
});

it('the outbox keeps a label that changed while it was being sent', async () => {
  await write((tx) => enqueue(tx, { kind: 'label', id: 'a' }));
  const sent = await readOutbox('label');
  await write((tx) => enqueue(tx, { kind: 'label', id: 'a' }));
  await write((tx) => dequeue(tx, sent));
  expect(await readOutbox('label')).toHaveLength(1);
});
