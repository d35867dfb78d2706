import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { chooseSources } from '../../../companion/collect/sources/open-sources.ts';
import { updateSettings } from '../../../companion/store/meta.ts';
import { openDatabase } from '../../../companion/store/open.ts';
import { routes } from '../../../core/protocol/routes/api.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../core/protocol/settings.ts';
import { scratchFolder } from '../../support/cli.ts';

const { overtureUrl, overpassUrl, wikidataUrl } = DEFAULT_SETTINGS;
const OWN = 'http://maps.example/';

test.each<[Partial<Settings>, string[]]>([
  [{}, ['overture', 'wikidata', 'overpass']],
  [{ overpassUrl, wikidataUrl }, ['overture', 'wikidata', 'overpass']],
  [{ overpassUrl: null }, ['overture', 'wikidata']],
  [{ overpassUrl: null, wikidataUrl: null }, []],
  [{ overpassUrl: OWN, wikidataUrl: null }, ['overpass']],
  [{ overpassUrl: OWN, wikidataUrl: OWN }, ['wikidata', 'overpass']],
  [{ overpassUrl: null, wikidataUrl: null, overtureUrl }, ['overture']],
])('settings that keep off the other public servers keep off Overture: %j', (changes, asked) => {
  const db = openDatabase(scratchFolder());
  onTestFinished(() => db.close());
  expect(Object.keys(chooseSources(updateSettings(db, changes)).addresses)).toEqual(asked);
});

test('the settings of a first-release companion can be read, and a change leaves the others alone', () => {
  const { overtureUrl: _, render: __, ...released } = DEFAULT_SETTINGS;
  const { request, response } = routes['settings/update'];
  expect(v.parse(response, released)).toEqual({ ...DEFAULT_SETTINGS, overtureUrl: null });
  expect(v.parse(request, { delayMs: 0 })).toEqual({ delayMs: 0 });
});
