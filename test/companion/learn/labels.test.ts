import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deleteClass, renameClass } from '../../../companion/learn/classes.ts';
import { modelNames, staleModels } from '../../../companion/models/definitions.ts';
import { selfTaughtLessons, trainingExamples } from '../../../companion/models/examples.ts';
import { fitIfStale } from '../../../companion/models/fit.ts';
import { labelChanges, saveLabels } from '../../../companion/models/labels.ts';
import { deleteModel } from '../../../companion/learn/manage.ts';
import { listLabels } from '../../../companion/learn/summary.ts';
import { removeLabels, restoreLabels, undoLabels } from '../../../companion/learn/undo.ts';
import { modelChanges, readLodgingModel, readModel } from '../../../companion/models/models.ts';
import { refitStaleModels } from '../../../companion/models/refit.ts';
import { addSelfTaught, dropSelfTaught } from '../../../companion/models/self-taught.ts';
import type { Database } from '../../../companion/store/database.ts';
import { currentRevision } from '../../../companion/store/meta.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { starterModel } from '../../../core/verdict/page/lodging-model.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import type { Label } from '../../../core/protocol/label.ts';
import { scratchFolder } from '../../support/cli.ts';

const newStore = () => openDatabase(scratchFolder());

function label(id: string, className: string, more: Partial<Label> = {}): Label {
  const url = more.url ?? `http://pages.example/${id}`;
  const page = pageFromText(`All about ${className}`, { url });
  return {
    id,
    model: 'topics',
    className,
    scope: 'page',
    url,
    title: id,
    changedAt: 1,
    removed: false,
    page,
    ...more,
  };
}

async function classesTaught(db: Database) {
  const classes: string[] = [];
  const lessons = await selfTaughtLessons(db, 'topics');
  for await (const { className } of trainingExamples(db, 'topics', lessons)) classes.push(className);
  return classes.sort();
}

it('stores a label once, creates its model, and refits in another process', async () => {
  const db = newStore();
  saveLabels(db, [label('a', 'music')]);
  await refitStaleModels(db);
  const revision = currentRevision(db);
  saveLabels(db, [label('a', 'music')]);
  expect(currentRevision(db)).toBe(revision);
  expect(staleModels(db)).toEqual([]);
  expect(modelChanges(db, 0, 10)).toMatchObject([{ name: 'topics', snapshot: { classes: ['music'] } }]);
});

it('ends with the same label in whatever order its versions arrive', () => {
  const db = newStore();
  const version = fc.record({
    className: fc.constantFrom('x', 'y'),
    changedAt: fc.nat(3),
    removed: fc.boolean(),
  });
  let run = 0;
  const property = fc.property(fc.array(version, { minLength: 1 }), (versions) => {
    const outcomeOf = (order: typeof versions) => {
      const id = `label ${run++}`;
      for (const fields of order) saveLabels(db, [label(id, fields.className, fields)]);
      return db.get('SELECT class_name, changed_at, removed FROM labels WHERE id = ?', id);
    };
    expect(outcomeOf(versions)).toEqual(outcomeOf(versions.toReversed()));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

it("trains on a page's latest label, and on the one before once that is undone", async () => {
  const db = newStore();
  const url = 'http://pages.example/one';
  saveLabels(db, [label('a', 'music', { url }), label('b', 'sailing', { url, changedAt: 2 })]);
  renameClass(db, 'topics', 'music', 'songs');
  expect(await classesTaught(db)).toEqual(['sailing']);
  undoLabels(db, ['b']);
  expect(await classesTaught(db)).toEqual(['songs']);
  restoreLabels(db, ['b']);
  expect(await classesTaught(db)).toEqual(['sailing']);
});

it("keeps self-taught pages apart, under the user's labels, and drops them", async () => {
  const db = newStore();
  saveLabels(db, [label('a', 'music'), label('b', 'sailing')]);
  for (const [id, className] of Object.entries({ a: 'music', c: 'sailing', d: 'sailing', e: 'music' }))
    addSelfTaught(db, 'topics', pageFromText(`Page ${id}`, { url: `http://pages.example/${id}` }), className);
  // The labelled page is left out, and so is the sailing page that no music page balances.
  expect(await classesTaught(db)).toEqual(['music', 'music', 'sailing', 'sailing']);
  expect(labelChanges(db, 0, 10)).toHaveLength(2);
  expect(dropSelfTaught(db, 'topics')).toBe(4);
  expect(await classesTaught(db)).toEqual(['music', 'sailing']);
});

it('tells browsers of deleted classes and models, and a late undo does not bring one back', async () => {
  const db = newStore();
  saveLabels(db, [label('a', 'music'), label('b', 'sailing')]);
  deleteClass(db, 'topics', 'music');
  await fitIfStale(db, 'topics');
  expect(readModel(db, 'topics').classes).toEqual(['sailing']);
  const since = currentRevision(db);
  deleteModel(db, 'topics');
  expect(labelChanges(db, since, 10)).toMatchObject([{ label: { id: 'b', removed: true } }]);
  expect(modelChanges(db, since, 10)).toMatchObject([{ name: 'topics', snapshot: null }]);
  saveLabels(db, [label('c', 'music', { removed: true })]);
  expect(modelNames(db)).toEqual(['lodging']);
});

it('makes the lodging model its fixed base plus the labels that stand', async () => {
  const db = newStore();
  saveLabels(db, [label('a', 'official', { model: 'lodging' })]);
  await fitIfStale(db, 'lodging');
  expect(readLodgingModel(db)).not.toEqual(starterModel);
  undoLabels(db, ['a']);
  await fitIfStale(db, 'lodging');
  expect(readLodgingModel(db)).toEqual(starterModel);
});

it('brings back neither an earlier label nor its own by deleting a class', async () => {
  const db = newStore();
  const url = 'http://pages.example/one';
  const relabel = (id: string, className: string, changedAt: number) =>
    saveLabels(db, [label(id, className, { url, changedAt })]);
  relabel('a', 'music', 1);
  relabel('b', 'sailing', 2);
  relabel('c', 'chess', 3);
  deleteClass(db, 'topics', 'sailing');
  undoLabels(db, ['c']);
  expect(await classesTaught(db)).toEqual([]);
  restoreLabels(db, ['a']);
  restoreLabels(db, ['c']);
  deleteClass(db, 'topics', 'chess');
  expect(await classesTaught(db)).toEqual([]);
});

it('restores a label under the name that its class has now', async () => {
  const db = newStore();
  saveLabels(db, [label('a', 'music')]);
  removeLabels(db, ['a']);
  renameClass(db, 'topics', 'music', 'songs');
  restoreLabels(db, ['a']);
  expect(await classesTaught(db)).toEqual(['songs']);
});

it('lets a released browser relabel and undo under its one id for the address', async () => {
  const db = newStore();
  const url = 'http://pages.example/one';
  saveLabels(db, [label('from the dashboard', 'music', { url })]);
  saveLabels(db, [label(`topics ${url}`, 'sailing', { url, changedAt: 2 })]);
  saveLabels(db, [label(`topics ${url}`, 'chess', { url, scope: 'site', changedAt: 3 })]);
  expect(await classesTaught(db)).toEqual(['chess']);
  saveLabels(db, [label(`topics ${url}`, 'chess', { url, scope: 'site', changedAt: 4, removed: true })]);
  expect(labelChanges(db, 0, 10).map((change) => change.label.removed)).toEqual([true, true]);
});

it.each(['ispanyol', 'İSPANYOL', 'çaykur', 'caykur', 'ışık'])('finds a label by "%s"', (query) => {
  const db = newStore();
  const url = 'http://pages.example/I%C5%9F%C4%B1k';
  saveLabels(db, [
    label('a', 'sport', { title: 'İspanyol golcü ÇAYKUR Rizespor’da', url }),
    label('b', 'sport'),
  ]);
  expect(listLabels(db, { model: 'topics', query, offset: 0, limit: 5 })).toMatchObject({
    total: 1,
    labels: [{ id: 'a' }],
  });
});
