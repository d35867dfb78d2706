import { expect, test } from 'vitest';
import { homeOf } from '../../../companion/demo/addresses.ts';
import { lodgings } from '../../../companion/demo/lodgings.ts';
import { townPages } from '../../../companion/demo/town.ts';
import { directoryOf } from './town.ts';

test("the demo town's lodgings are each listed once, with their own site or none", () => {
  const urlOf = (host: string, path = '/') => `http://${host}.localhost:8136${path}`;
  const town = directoryOf(Object.fromEntries(townPages(urlOf).map(({ url, html }) => [url, html])));
  const sites = town.all().map(({ officialUrl }) => officialUrl);
  expect(sites.sort()).toEqual(lodgings.map((lodging) => homeOf(lodging, urlOf) ?? null).sort());
  expect(town.all().filter(({ confirmed }) => confirmed).length).toBeGreaterThanOrEqual(4);
});
