import { expect, it } from 'vitest';
import { editKeyword } from '../../../companion/learn/keywords.ts';
import { createModel } from '../../../companion/learn/manage.ts';
import { pageLabel, saveNewLabels } from '../../../companion/learn/new-labels.ts';
import { fitIfStale } from '../../../companion/models/fit.ts';
import { readModel } from '../../../companion/models/models.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { loadClassifier } from '../../../core/learn/classifier.ts';
import { pageFromText } from '../../../core/page/from-text.ts';
import { scratchFolder } from '../../support/cli.ts';

async function turkishModel() {
  const db = openDatabase(scratchFolder());
  await createModel(db, 'm', [], { preset: 'paper' });
  const texts = {
    bilim: 'Bu deney için bir gezegen ve yıldız gerekiyor.',
    spor: 'Bu takım bir maç için sahaya çıktı.',
  };
  saveNewLabels(
    db,
    'm',
    Object.entries(texts).map(([name, text]) => pageLabel('m', name, { page: pageFromText(text) })),
  );
  await fitIfStale(db, 'm');
  return db;
}

it.each([
  ['Işık', 'ışık', 'ışığı'],
  ['IŞIK', 'ışık', 'ışığı'],
  ['kediler', 'kedi', 'kedisi'],
  ['Irmak', 'ırmak', 'ırmağı'],
])('keeps the keyword "%s" as the root "%s", which pages match', async (typed, root, inText) => {
  const db = await turkishModel();
  expect(await editKeyword(db, 'm', { className: 'spor', root: typed, count: 2 })).toBe(root);
  await fitIfStale(db, 'm');
  const page = pageFromText(`Bu şehrin ${inText} için bir şey değil.`);
  expect(await loadClassifier(readModel(db, 'm')).predict(page)).toMatchObject({
    className: 'spor',
    words: [inText],
  });
});

it.each([
  ['kara delik', 'one word'],
  ['ev', 'under 3 letters'],
  ['geliyor', 'its word type is verb'],
  ['…', 'not a word'],
])('refuses the keyword "%s", which no page could match', async (root, reason) => {
  await expect(editKeyword(await turkishModel(), 'm', { className: 'spor', root, count: 2 })).rejects.toThrow(
    reason,
  );
});
