import { isValidPhoneNumber } from 'libphonenumber-js/max';
import { describe, expect, test } from 'vitest';
import { generateTown } from '../../../bench/town/generate.ts';
import { answerFor, bytesOf } from '../../../bench/town/serve.ts';
import { CASE_SHARES, has, toE164 } from '../../../bench/town/truth.ts';

describe.each(['JP', 'TR'] as const)('a town in %s', (country) => {
  const town = generateTown(5, country, 700);
  const lodgings = town.businesses.filter(({ kind, inTown }) => kind === 'lodging' && inTown);
  const pagesUnder = (home: string) =>
    [...town.pages].filter(([url]) => url.startsWith(home)).map(([, page]) => page);

  test('depends on its seed alone', () => {
    expect(generateTown(5, country, 700)).toEqual(town);
    expect(generateTown(6, country, 700).boardUrl).not.toBe(town.boardUrl);
  });

  test('has every case, even when small', () => {
    expect(new Set(lodgings.flatMap(({ cases }) => cases))).toEqual(new Set(Object.keys(CASE_SHARES)));
    expect(new Set([...town.pages.values()].map(({ role }) => role)).size).toBe(12);
  });

  test('has about 2,500 pages at full size, in every encoding of its country', () => {
    const { pages } = generateTown(1, country);
    expect(Math.abs(pages.size - 2500)).toBeLessThan(150);
    expect(new Set([...pages.values()].map(({ encoding }) => encoding)).size).toBe(country === 'JP' ? 3 : 2);
  });

  test('gives every business valid numbers, and serves its home page', () => {
    for (const { phones, home } of town.businesses) {
      expect(phones.filter((phone) => !isValidPhoneNumber(toE164(phone, country)))).toEqual([]);
      if (home) expect(town.pages.has(home), home).toBe(true);
    }
  });

  test('stays on .example hosts, and its links lead somewhere', () => {
    const dead = new Set<string>();
    for (const [url, { html }] of town.pages) {
      for (const [, href] of html.matchAll(/href="(?!tel:)([^"]*)"(?![^<]*>[^<]*\.example<)/gi)) {
        const target = new URL(href!.replace(/#.*/, ''), url);
        if (!target.host.endsWith('.example') || !answerFor(town, target.href)) dead.add(target.href);
      }
    }
    expect([...dead]).toEqual([]);
  });

  test('can be decided: each site is linked or indexed, and each original has two independent links', () => {
    for (const lodging of lodgings.filter(({ home }) => home)) {
      expect(lodging.linkedFrom.size === 0).toBe(has(lodging, 'unlinked'));
      if (has(lodging, 'unlinked')) expect(town.pages.get(lodging.home!)?.rank).not.toBeNull();
    }
    for (const { original } of town.copies) expect(original.linkedFrom.size).toBeGreaterThanOrEqual(2);
  });

  test('copies a site in full', () => {
    const { home, original } = town.copies.find((copy) => has(copy.original, 'copied-with-same-phone'))!;
    const texts = (at: string) => pagesUnder(at).map(({ html }) => html.replaceAll(at, '/'));
    expect(texts(home)).toEqual(texts(original.home!));
  });

  test('serves legacy encodings that decode to the name', () => {
    const { home, core } = lodgings.find((lodging) => has(lodging, 'legacy-encoding'))!;
    const page = town.pages.get(home!)!;
    expect(Buffer.from(bytesOf(page)).equals(Buffer.from(page.html))).toBe(false);
    expect(new TextDecoder(page.encoding).decode(bytesOf(page))).toContain(core);
  });
});
