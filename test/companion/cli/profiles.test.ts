import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProfile } from '../../../companion/models/load-profiles.ts';
import { restaurant } from '../../../core/profiles/restaurant.ts';
import { html } from '../../core/verdict/specimens.ts';
import { jsonLines, noren, scratchFolder } from '../../support/cli.ts';
import { startCompanion } from '../../support/companion.ts';

function saved(name: string, content: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

const verdictOf = async (page: string, home: string, ...flags: string[]) => {
  const args = ['check', '-', '--url', 'http://a1.example/', '--json', ...flags];
  return jsonLines((await noren(args, { home, input: page })).stdout)[0].verdict;
};

test('a profile of one word list is enough', async () => {
  const file = saved('bakery.json', '\ufeff{"words": {"en": {"title": ["bakery"]}}}');
  const page = html('Larch Bakery', '<h1>Larch Bakery</h1><p>Opening hours 7-15</p>');
  expect(await verdictOf(page, scratchFolder(), '--profile', file)).toBe('official');
  expect(await verdictOf(page, scratchFolder())).toBe('other');
});

test('a printed profile can be read back', async () => {
  const { stdout } = await noren(['profiles', 'restaurant'], { home: scratchFolder() });
  expect(loadProfile(saved('copy.json', stdout))).toEqual(restaurant);
});

test.each([
  ['{"words": ', /is not JSON/],
  ['[]', /one JSON object/],
  ['{}', /"words" is missing/],
  ['{"words": {"en": {"titel": ["a"]}}}', /"words.en.titel" is not a known field/],
  ['{"words": {"en": {"search": ["bread"]}}}', /no title words/],
  ['{"version": 2, "words": {}}', /newer Noren/],
])('the profile %s is refused', (content, message) => {
  expect(() => loadProfile(saved('bad.json', content))).toThrow(message);
});

test('words proposes what the profile lacks, and --write puts it to use', async () => {
  const home = scratchFolder();
  const line = (label: string, name: string, text: string) =>
    JSON.stringify({
      label,
      url: `http://${name.split(' ')[0]}.example/`,
      html: html(name, `<h1>${name}</h1><p>${text} Parking is at the back of the house.</p>`),
    });
  const bothies = ['Larch', 'Rowan', 'Alder'].map((tree) =>
    line('official', `${tree} Bothy`, 'The bunk is warm.'),
  );
  const others = ['Oak Garage', 'Elm Garage'].map((name) => line('other', name, 'The tyre is new.'));
  const file = saved('labelled.jsonl', [...bothies, ...others].join('\n'));
  const unseen = html('Hazel Bothy', '<h1>Hazel Bothy</h1>');
  expect(await verdictOf(unseen, home)).toBe('other');

  const words = jsonLines((await noren(['words', file, '--json', '--write'], { home })).stdout);
  expect(words.filter(({ role }) => role === 'title')).toMatchObject([
    { word: 'bothy', language: 'en', sites: 3 },
  ]);
  expect(words.map(({ word }) => word)).toContain('bunk');
  expect(words.map(({ word }) => word)).not.toContain('parking');
  expect(await verdictOf(unseen, home)).toBe('official');
});

test('words says so when there is nothing to learn from', async () => {
  expect(await noren(['words'], { home: scratchFolder() })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no confirmed entry/),
  });
});

test('the API saves, lists and deletes profiles, inside the data folder only', async () => {
  const companion = await startCompanion({ home: scratchFolder() });
  try {
    const profile = { name: 'bakery', words: { en: { title: ['bakery'] } } };
    await companion.call('profiles/save', { profile });
    expect((await companion.call('profiles/list', {})).profiles.at(-1)).toMatchObject({ profile, own: true });
    for (const name of ['../bakery', 'bakery.json']) {
      await expect(companion.call('profiles/save', { profile: { ...profile, name } })).rejects.toThrow(
        /name/,
      );
    }
    await companion.call('profiles/delete', { name: 'bakery' });
    await expect(companion.call('profiles/propose', { profile: 'bakery' })).rejects.toThrow(/no profile/);
  } finally {
    await companion.stop();
  }
});
