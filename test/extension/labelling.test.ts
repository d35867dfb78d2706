import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { renameClass } from '../../companion/learn/classes.ts';
import { removeLabels, restoreLabels, undoLabels } from '../../companion/learn/undo.ts';
import { newLabel, saveNewLabels } from '../../companion/learn/new-labels.ts';
import { labelledExamples } from '../../companion/models/examples.ts';
import { fitIfStale } from '../../companion/models/fit.ts';
import { activeLabels, saveLabels } from '../../companion/models/labels.ts';
import { readModel } from '../../companion/models/models.ts';
import { deltaSince } from '../../companion/server/routes/delta.ts';
import type { Database } from '../../companion/store/database.ts';
import { openDatabase } from '../../companion/store/open.ts';
import { loadClassifier } from '../../core/learn/classifier.ts';
import { areRivals } from '../../core/learn/labelling.ts';
import { pageFromText } from '../../core/page/from-text.ts';
import type { LabelSummary } from '../../core/protocol/label.ts';
import { labelInForce } from '../../core/verdict/from-label.ts';
import { applyDelta } from '../../extension/background/apply-delta.ts';
import { write } from '../../extension/store/database.ts';
import { addLabel, changeLabel } from '../../extension/store/label-changes.ts';
import { allLabels, readLabel } from '../../extension/store/labels.ts';
import { dequeue, readOutbox } from '../../extension/store/outbox.ts';
import { readState } from '../../extension/store/state.ts';
import { readTopicClassifier } from '../../extension/store/topic-classifier.ts';
import { scratchFolder } from '../support/cli.ts';
import './support.ts';

let db: Database;
let model: string;

beforeEach(() => {
  db = openDatabase(scratchFolder());
  model = 'topics';
  let now = 1e12;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
});
afterEach(() => vi.restoreAllMocks());

/** One label a push, so that the companion meets every state in between. */
async function sync() {
  const pull = async () => {
    const { storeId = null, revision: since = 0 } = (await readState('cursor')) ?? {};
    await applyDelta(deltaSince(db, { storeId, since }));
  };
  await pull();
  const items = await readOutbox('label');
  for (const { id } of items.toReversed()) {
    const label = (await readLabel(id))!;
    saveLabels(db, [label.removed ? { ...label, page: null } : label]);
  }
  await pull();
  await write((tx) => dequeue(tx, items));
}

const draft = (url: string, className: string, scope: LabelSummary['scope'] = 'page', text = url) => ({
  model,
  className,
  scope,
  url,
  title: '',
  page: pageFromText(text, { url }),
});

const browser = {
  label: async (...args: Parameters<typeof draft>) => (await addLabel(draft(...args))).label.id,
  undo: (id: string) => changeLabel(id, 'undo'),
  remove: (id: string) => changeLabel(id, 'remove'),
  restore: (id: string) => changeLabel(id, 'restore'),
  inForce: async () => (await allLabels()).filter((label) => label.model === model && !label.removed),
};
const companion: typeof browser = {
  label: async (...args) => saveNewLabels(db, model, [newLabel(model, draft(...args))])[0]!,
  undo: async (id) => undoLabels(db, [id]),
  remove: async (id) => removeLabels(db, [id]),
  restore: async (id) => restoreLabels(db, [id]),
  inForce: async () => activeLabels(db, model),
};

const PAGE = 'http://inn.example/rooms';

describe.each(Object.entries({ browser, companion }))('in the %s', (_, side) => {
  const classAt = async (url: string) => labelInForce(await side.inForce(), url)?.className;

  it('a page’s label leaves its site’s in place', async () => {
    await side.label(PAGE, 'a', 'site');
    const id = await side.label(PAGE, 'b');
    expect([await classAt(PAGE), await classAt('http://inn.example/')]).toEqual(['b', 'a']);
    await side.undo(id);
    expect(await classAt(PAGE)).toBe('a');
  });

  it('a route is a page of its own, and an anchor is not', async () => {
    await side.label('http://inn.example/#/privacy', 'a');
    await side.label('http://inn.example/#top', 'b');
    const urls = ['#/privacy/', '#/list', '#/', ''].map((route) => `https://www.inn.example/${route}`);
    expect(await Promise.all(urls.map(classAt))).toEqual(['a', undefined, 'b', 'b']);
  });

  it('removing a label brings no earlier one back', async () => {
    await side.label(PAGE, 'a');
    await side.remove(await side.label(PAGE, 'b'));
    expect(await side.inForce()).toEqual([]);
  });

  it('undoing a repeated label leaves the first', async () => {
    await side.label(PAGE, 'a');
    await side.undo(await side.label(PAGE, 'a'));
    expect(await classAt(PAGE)).toBe('a');
  });
});

describe('any run of labelling, undoing, removing and syncing', () => {
  const PLACES = [
    { scope: 'page', urls: [PAGE, 'https://www.inn.example/rooms#top'] },
    { scope: 'page', urls: [`${PAGE}#/list`] },
    { scope: 'site', urls: [PAGE, 'http://inn.example/'] },
  ] as const;
  const steps = fc.array(
    fc.record({
      side: fc.constantFrom(browser, companion),
      act: fc.constantFrom('label', 'label', 'label', 'undo', 'undo', 'remove', 'remove and restore', 'sync'),
      place: fc.constantFrom(...PLACES),
      spelling: fc.nat(1),
      className: fc.constantFrom('a', 'b'),
    }),
    { maxLength: 14, size: 'max' },
  );
  const idsOf = (labels: LabelSummary[]) => labels.map(({ id }) => id).sort();
  let run = 0;

  it('leaves what a stack of labels for each place would', async () => {
    const property = fc.asyncProperty(steps, async (all) => {
      model = `model ${run++}`;
      const stacks = new Map(PLACES.map((place) => [place, [] as string[]]));
      let last = browser;
      for (const { side, act, place, spelling, className } of all) {
        if (side !== last || act === 'sync') await sync();
        last = side;
        const stack = stacks.get(place)!;
        if (act === 'label')
          stack.push(await side.label(place.urls[spelling] ?? place.urls[0], className, place.scope));
        else if (act === 'undo' && stack.length > 0) await side.undo(stack.pop()!);
        else if (act === 'remove' && stack.length > 0) await side.remove(stack.splice(0).at(-1)!);
        else if (act === 'remove and restore' && stack.length > 0)
          await side.remove(stack.at(-1)!).then(() => side.restore(stack.at(-1)!));
      }
      await sync();
      const expected = [...stacks.values()].flatMap((stack) => stack.slice(-1)).sort();
      expect([idsOf(await browser.inForce()), idsOf(await companion.inForce())]).toEqual([
        expected,
        expected,
      ]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('ends alike on both sides, with one label a place, however long they were apart', async () => {
    const property = fc.asyncProperty(steps, async (all) => {
      model = `model ${run++}`;
      for (const { side, act, place, spelling, className } of all) {
        const held = (await side.inForce())[spelling];
        if (act === 'sync') await sync();
        else if (act === 'label')
          await side.label(place.urls[spelling] ?? place.urls[0], className, place.scope);
        else if (held) await (act === 'undo' ? side.undo(held.id) : side.remove(held.id));
      }
      await sync();
      const labels = await companion.inForce();
      expect(idsOf(await browser.inForce())).toEqual(idsOf(labels));
      expect(labels.filter((label) => labels.some((other) => areRivals(label, other)))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

it('a label that was replaced before any sync comes back with a page to learn from', async () => {
  await browser.label(PAGE, 'a');
  const id = await browser.label(PAGE, 'b');
  await sync();
  await companion.undo(id);
  const classes = [];
  for await (const { className } of labelledExamples(db, model)) classes.push(className);
  expect(classes).toEqual(['a']);
});

it('a label made offline follows its class’s new name', async () => {
  await browser.label(PAGE, 'a');
  await sync();
  await browser.label('http://inn.example/', 'a');
  renameClass(db, model, 'a', 'b');
  await sync();
  expect((await browser.inForce()).map(({ className }) => className)).toEqual(['b', 'b']);
});

describe('the browser’s own topic model', () => {
  const HOTELS = [
    'Our hotel has twenty rooms with a sea view. Breakfast is served on the terrace, and guests can use the pool.',
    'Book a double room at the lodge. The rate for a night covers breakfast and the use of the spa.',
    'A family inn near the station, with quiet rooms, a garden and a restaurant for our guests.',
  ];
  const DOCS = [
    'Install the package and import the module. The function returns a promise of the parsed file.',
    'This option tells the compiler which files to use. The default value is an empty array.',
    'Call the method with a string. It throws an error if the module cannot be found.',
  ];
  const unseen = pageFromText(
    'The guest rooms of this hotel face the garden, and the rate covers breakfast.',
  );
  async function labelAll() {
    for (const [className, texts] of Object.entries({ hotel: HOTELS, docs: DOCS }))
      for (const [at, text] of texts.entries())
        await browser.label(`http://${className}${at}.example/`, className, 'page', text);
  }

  it('answers as the companion will, whichever class was labelled last', async () => {
    await labelAll();
    const alone = await (await readTopicClassifier(model)).predict(unseen);
    expect(alone).toMatchObject({ className: 'hotel', unlike: false });
    await sync();
    await fitIfStale(db, model);
    expect(alone).toEqual(await loadClassifier(readModel(db, model)).predict(unseen));
  });

  it('keeps what only the companion’s pages taught it', async () => {
    await companion.label(
      'http://cats.example/',
      'cats',
      'page',
      'The kitten purrs and the cat chases a mouse.',
    );
    await companion.label(
      'http://tax.example/',
      'tax',
      'page',
      'Income tax is due in April with the return.',
    );
    await fitIfStale(db, model);
    await sync();
    await labelAll();
    const classifier = await readTopicClassifier(model);
    expect((await classifier.predict(pageFromText('A cat and a kitten purr.'))).className).toBe('cats');
    expect((await classifier.predict(unseen)).className).toBe('hotel');
  });
});
