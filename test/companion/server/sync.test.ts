import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRecord } from '../../../companion/directory/intake.ts';
import { listEstablishments } from '../../../companion/directory/queries.ts';
import { refreshDirectory } from '../../../companion/directory/refresh.ts';
import { saveLabels } from '../../../companion/models/labels.ts';
import { deltaSince } from '../../../companion/server/routes/delta.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import { scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';

const labelOf = (id: string, className: string, changedAt = 1) => ({
  id,
  model: 'pets',
  className,
  scope: 'page' as const,
  url: `http://${id}.example/`,
  title: id,
  changedAt,
  removed: false,
  page: pageFromText(`All about the ${className}`),
});

test('a label pushed twice is stored once, and the next pull brings the model that learned it', async () => {
  const companion = await startCompanion({ home: scratchFolder() });
  try {
    const labels = [labelOf('a', 'cat'), labelOf('b', 'dog')];
    await companion.call('sync/push', { labels });
    const first = await companion.call('sync/pull', { storeId: null, since: 0 });
    expect(first.labels.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(first.models).toMatchObject([{ name: 'pets', snapshot: { state: { classes: ['cat', 'dog'] } } }]);

    await companion.call('sync/push', { labels });
    const cursor = { storeId: first.storeId, since: first.revision };
    expect(await companion.call('sync/pull', cursor)).toMatchObject({ reset: false, labels: [], models: [] });

    await companion.call('data/erase', { confirm: true });
    expect(await companion.call('sync/pull', cursor)).toMatchObject({ reset: true, labels: [], models: [] });
    expect(await companion.call('settings/get', {})).toMatchObject({ overpassUrl: null });
  } finally {
    await companion.stop();
  }
});

test('small deltas, pulled between any writes, add up to the whole store', () => {
  const step = fc.record({
    kind: fc.constantFrom('label', 'entry', 'pull'),
    which: fc.integer({ min: 0, max: 4 }),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 25 }), (steps) => {
      const db = openDatabase(scratchFolder());
      const written = new Map<string, string>();
      const browser = { storeId: null as string | null, since: 0, labels: new Map(), entries: new Map() };
      const pull = () => {
        const delta = deltaSince(db, browser, { labels: 2, models: 1, establishments: 1 });
        for (const label of delta.labels) browser.labels.set(label.id, label.className);
        for (const { id, establishment } of delta.establishments) browser.entries.set(id, establishment);
        Object.assign(browser, { storeId: delta.storeId, since: delta.revision });
        return delta.more;
      };
      steps.forEach(({ kind, which }, at) => {
        if (kind === 'pull') pull();
        else if (kind === 'label') {
          saveLabels(db, [labelOf(`l${which}`, `class${at}`, at)]);
          written.set(`l${which}`, `class${at}`);
        } else {
          const place = {
            name: `Inn ${which}`,
            aliases: [],
            phones: [`+8113622014${which}`],
            address: `Street ${at}`,
          };
          addRecord(db, {
            source: 'wikidata',
            id: `Q${which}`,
            url: null,
            profile: 'lodging',
            ...place,
            country: 'JP',
            position: null,
            website: null,
          });
          refreshDirectory(db);
        }
      });
      while (pull());
      expect(browser.labels).toEqual(written);
      expect(new Set([...browser.entries.values()].filter(Boolean))).toEqual(new Set(listEstablishments(db)));
      db.close();
    }),
    { seed: 1, numRuns: 20 },
  );
});
